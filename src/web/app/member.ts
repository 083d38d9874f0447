// What only a device with a profile needs. It loads as soon as there is one, so it is at hand if the connection goes.
export { ShortLink } from '../play/challenges/short-link.tsx';
export { Place } from '../scores/place.tsx';
export { follow } from '../profile/sync/follow.ts';
