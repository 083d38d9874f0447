export const ATTACK = '#c81e14';
export const GOLD = '#ffcf3f';
