// The bundled world. The build strips each file to the layers that are read here.
import { feature } from 'topojson-client';
import { BadInput } from '../../../core/bad-input.ts';
import { phrase } from '../../../core/language.ts';
import { type GeoPath, type GeoShape, shapesOf } from './geojson.ts';

type World = Readonly<Record<'land' | 'lakes' | 'rivers', readonly GeoShape[]>>;

/** In km: how far the data's coasts and rivers may be from the real ones. */
export const DATA_ERROR_KM = 4;

let world: World | undefined;

export async function bundledWorld(): Promise<World> {
  const { default: topology } = await import('./world-50m.ts').catch(() => {
    throw new BadInput(phrase('the coasts could not be loaded. Check your connection, and try again'));
  });
  const layer = (name: keyof World): GeoShape[] => shapesOf(feature(topology, topology.objects[name]!));
  return (world ??= { land: layer('land'), lakes: layer('lakes'), rivers: layer('rivers') });
}

/**
 * Coarse coasts for choosing a place: closed rings, to be filled by the even-odd rule. Longitudes run on past ±180
 * where land crosses the date line, so a flat picture draws them again 360° to each side.
 */
export async function worldOutline(): Promise<GeoPath[]> {
  const { default: topology } = await import('./world-110m.ts');
  return shapesOf(feature(topology, topology.objects.land!)).flatMap(({ paths }) => paths);
}
