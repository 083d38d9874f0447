// What only a device with a profile needs. It loads as soon as there is one, so it is at hand if the connection goes.
export { ShortLink } from '../sharing/short-link.tsx';
export { Place } from './place.tsx';
export { follow } from './sync/follow.ts';
