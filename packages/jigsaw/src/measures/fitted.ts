// Written by `npm run fit` from 30 photos in bgu805, bgu2360, bgu3300, photos. Do not edit.

export const TERM_WEIGHTS = {
  clean: {
    colourMisfit: [0.185, 1.669],
    brightnessMisfit: [0.197, -0.098],
    colourTexture: [0.745, -0.436],
    brightnessTexture: [-0.34, 1.432],
    planeMean: [-0.027, -0.04],
    planeStep: [0.484, -0.052],
    planeSlope: [0.13, -0.009],
    planeTexture: [-0.132, -0.022],
  },
  noisy: {
    colourMisfit: [-0.02, 1.116],
    brightnessMisfit: [0.395, 0.965],
    colourTexture: [-0.078, 0.647],
    brightnessTexture: [2.242, 1.449],
    planeMean: [-0.031, 0.053],
    planeStep: [0.123, 0.132],
    planeSlope: [0.097, -0.005],
    planeTexture: [-0.117, 0.149],
  },
  bleeding: {
    colourMisfit: [-0.016, 0.351],
    brightnessMisfit: [0.302, 1.462],
    colourTexture: [-0.017, 0.132],
    brightnessTexture: [0.3, 1.801],
    planeMean: [-0.066, 0.074],
    planeStep: [0.294, 0.107],
    planeSlope: [0.175, -0.013],
    planeTexture: [0.049, 0.089],
  },
  worn: {
    colourMisfit: [0.171, 1.13],
    brightnessMisfit: [-0.023, 0.024],
    colourTexture: [0.535, 1.078],
    brightnessTexture: [-0.078, -0.785],
    planeMean: [-0.029, -0.014],
    planeStep: [0.084, -0.015],
    planeSlope: [0.061, 0.011],
    planeTexture: [-0.057, -0.028],
  },
};

export const BLENDS = {
  clean: { adaptive: 0.835, network: 0.339 },
  noisy: { adaptive: 0.369, network: 0.888 },
  bleeding: { adaptive: 0.203, network: 1.05 },
  worn: { adaptive: 0.396, network: 0.913 },
};
