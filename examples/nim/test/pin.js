// Prints a recording together with its result, for the conformance suite to hold the rules to.
import { readFileSync } from 'node:fs';
import { parseRecording } from 'pastimery';
import { pin } from 'pastimery/testing';
import { game } from '../index.js';

const recording = parseRecording(JSON.parse(readFileSync(process.argv[2], 'utf8')));
console.log(JSON.stringify({ recording, expected: pin(game, recording) }));
