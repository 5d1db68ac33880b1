// Written by `npm run fit` from 30 photos in bgu805, bgu2360, bgu3300, photos. Do not edit.

export const TERM_WEIGHTS = {
  clean: {
    colourMisfit: [0.521, 1.549],
    brightnessMisfit: [-0.024, -0.301],
    colourTexture: [-0.374, 0.995],
    brightnessTexture: [1.241, -1.122],
    planeMean: [-0.007, -0.078],
    planeStep: [0.823, 0.112],
    planeSlope: [0.327, 0.021],
    planeTexture: [0.15, 0.037],
  },
  noisy: {
    colourMisfit: [-0.028, 1.209],
    brightnessMisfit: [0.377, 0.835],
    colourTexture: [0.179, 1.508],
    brightnessTexture: [1.802, 0.193],
    planeMean: [-0.026, 0.041],
    planeStep: [0.095, 0.111],
    planeSlope: [0.106, 0.006],
    planeTexture: [0.013, -0.021],
  },
  bleeding: {
    colourMisfit: [-0.011, 0.371],
    brightnessMisfit: [0.271, 1.412],
    colourTexture: [-0.029, 0.202],
    brightnessTexture: [0.283, 1.933],
    planeMean: [-0.013, 0.05],
    planeStep: [0.278, 0.098],
    planeSlope: [0.097, -0.004],
    planeTexture: [0.064, 0.106],
  },
  worn: {
    colourMisfit: [0.12, 1.059],
    brightnessMisfit: [0.025, 0.122],
    colourTexture: [0.433, 0.756],
    brightnessTexture: [0.006, -0.51],
    planeMean: [-0.025, 0.007],
    planeStep: [0.112, 0],
    planeSlope: [0.092, 0.013],
    planeTexture: [0, -0.029],
  },
};

export const BLENDS = {
  clean: { adaptive: 0.809, network: 0.431 },
  noisy: { adaptive: 0.254, network: 0.996 },
  bleeding: { adaptive: 0.144, network: 1.05 },
  worn: { adaptive: 0.285, network: 0.933 },
};
