import { type Colour, type Random, mix, rgb } from './canvas.js';

/** What a painter sees at a point, with both axes from 0 to 1, and the angle that the brush takes there. */
export type Scene = (x: number, y: number) => [colour: Colour, angle: number];

/** Soft hills and hollows between about -1 and 1. */
function noise(random: Random): (x: number, y: number) => number {
  const waves = [1, 1.7, 2.9, 4.3, 7.1].map((pitch) => ({ pitch, turn: random() * 7, phase: random() * 7 }));
  return (x, y) =>
    waves.reduce(
      (sum, { pitch, turn, phase }) =>
        sum + Math.sin((x * Math.cos(turn) + y * Math.sin(turn)) * pitch + phase) / (1.4 + pitch / 2),
      0,
    );
}

export function harbour(random: Random): Scene {
  const cloud = noise(random);
  const horizon = 0.58;
  const sun = 0.56 + random() * 0.08;
  const boats = [
    { at: 0.33 + random() * 0.04, water: 0.72, mast: 0.36, sail: rgb(0x9c4630) },
    { at: 0.76 + random() * 0.04, water: 0.66, mast: 0.22, sail: rgb(0xfbf1dc) },
    { at: 0.89, water: 0.615, mast: 0.12, sail: rgb(0x6f5a6c) },
  ];
  const sky = (x: number, y: number): Colour => {
    const shore = (0.5 - x) * 0.2 + cloud(x * 12, 3) * 0.018;
    if (horizon - y < shore) return mix(rgb(0x414f70), rgb(0xa08fa0), x * 2 + (horizon - y) * 3);
    const clear = mix(rgb(0x557c9c), rgb(0xf2c39a), y / horizon + 0.05);
    const clouded = mix(clear, rgb(0xf6d9c4), cloud(x * 4 + y * 2, y * 11) * 0.9);
    const distance = Math.hypot((x - sun) * 1.33, y - 0.45);
    return distance < 0.036 ? rgb(0xe9683a) : mix(clouded, rgb(0xffdf9e), 0.95 - distance * 3.2);
  };
  const boatAt = (x: number, y: number): Colour | undefined => {
    for (const { at, water, mast, sail } of boats) {
      const [across, up] = [(x - at) / mast, Math.abs(water - y) / mast];
      if (up < 0.09 && Math.abs(across) < 0.22 + up * 0.7) return rgb(0x27303f);
      if (up > 0.13 && across > (up - 1) * 0.3 && across < (0.9 - up) * 0.22 && Math.abs(across) > 0.008)
        return across > 0 ? mix(sail, rgb(0xf0a868), 0.4) : sail;
    }
    return undefined;
  };
  return (x, y) => {
    const afloat = boats.some(({ at, water, mast }) => Math.abs(x - at) < mast * 0.3 && y < water + 0.01);
    const boat = afloat ? boatAt(x, y) : undefined;
    if (boat) return [boat, boat[0] < 50 ? 0 : 1.6];
    if (y < horizon) return [sky(x, y), -0.2 + cloud(x * 3, y * 5) * 0.3];
    const ripple = cloud(x * 9, y * 70);
    const mirrored = mix(sky(x + ripple * 0.02, horizon * 2 - y), rgb(0x244f63), y - 0.42 + ripple * 0.22);
    const glitter = mix(mirrored, rgb(0xf9a862), 0.9 - Math.abs(x - sun + ripple * 0.04) * 17);
    return [mix(glitter, boatAt(x + ripple * 0.012, y) ?? glitter, 0.5), ripple * 0.05];
  };
}

export function meadow(random: Random): Scene {
  const drift = noise(random);
  const poplars = [0.13, 0.2, 0.26, 0.68, 0.73, 0.86].map((at) => ({ at, tall: 0.1 + random() * 0.13 }));
  return (x, y) => {
    const edge = 0.56 + x * 0.03;
    const leaf = drift(x * 50, y * 40);
    const tree = poplars.find(
      ({ at, tall }) =>
        Math.hypot((x - at) / (tall * 0.15), (y - edge + tall * 0.85) / tall) < 1 + leaf * 0.15,
    );
    if (tree && y < edge)
      return [mix(rgb(0x23443c), rgb(0x8ba055), 0.35 + (x - tree.at) * 16 + leaf * 0.2), 1.4];
    if (y < edge - 0.06 + drift(x * 5, 1) * 0.03) {
      const clear = mix(rgb(0x6f9cc4), rgb(0xdfe6dc), y * 1.8);
      return [mix(clear, rgb(0xfdf6e8), drift(x * 6, y * 12) * 1.7), -0.3 + drift(x * 4, y * 4) * 0.4];
    }
    if (y < edge) return [mix(rgb(0x8399b3), rgb(0x5d8272), (y - edge + 0.06) * 14), 0];
    const depth = (y - edge) / (1 - edge);
    if (drift(x * 5 + y * 6, y * 14) * 0.4 + depth * 0.25 > random() + 0.05)
      return [mix(rgb(0xbb2a1e), rgb(0xee6a3a), random()), random() * 3];
    return [mix(rgb(0xdcc873), rgb(0x416b48), depth * 0.9 + drift(x * 4, y * 30) * 0.35), -depth * 1.4];
  };
}

export function pond(random: Random): Scene {
  const light = noise(random);
  const pads = Array.from({ length: 46 }, (_, index) => {
    const y = 0.1 + (index % 5) * 0.19 + random() * 0.09;
    return { x: ((index % 5) * 0.41 + random() * 0.5) % 1, y, size: 0.03 + y * 0.05, bloom: random() > 0.6 };
  });
  return (x, y) => {
    const flower = pads.find(
      (pad) => pad.bloom && Math.hypot(x - pad.x, y - pad.y + 0.012) < pad.size * 0.34,
    );
    if (flower)
      return [mix(rgb(0xfdf0e6), rgb(0xd9688a), (y - flower.y) * 26 + 0.6), 1.57 + (x - flower.x) * 50];
    const pad = pads.find((each) => Math.hypot(x - each.x, (y - each.y) * 2.6) < each.size);
    if (pad) return [mix(rgb(0xc0cf86), rgb(0x3f7a62), 0.4 + (y - pad.y) * 24), 0];
    const sky = mix(rgb(0x4d74a6), rgb(0xc9bddb), 0.3 + light(x * 5, y * 4) * 0.6);
    return [mix(sky, rgb(0x173f47), Math.abs(x - 0.55) * 1.5 + light(x * 24, y * 2) * 0.35 - 0.05), 1.55];
  };
}
