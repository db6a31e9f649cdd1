// Compiled for each number of LAYERS, so that plain ground costs one fetch, and with and without lamps.

uniform sampler2DArray uImages;
uniform sampler2DArray uMasks;

in vec3 vMultiply;
in vec3 vAdd;
in vec2 vUv;
flat in vec2 vBase;
#if LAYERS > 0
in vec2 vMaskUv[LAYERS];
flat in vec3 vLayer[LAYERS];
#endif
#if MOST_LAMPS > 0
uniform int uLampCount;
uniform vec4 uLamps[2 * MOST_LAMPS]; // mirrors GpuLight

in vec3 vPlace;
in vec3 vNormal;
in vec3 vLight;
#endif

out vec4 oColour;

void main() {
    vec3 ground = texture(uImages, vec3(vUv * vBase.y, vBase.x)).rgb;
#if LAYERS > 0
    for (int i = 0; i < LAYERS; ++i) {
        vec3 over = texture(uImages, vec3(vUv * vLayer[i].y, vLayer[i].x)).rgb;
        ground = mix(over, ground, texture(uMasks, vec3(vMaskUv[i], vLayer[i].z)).r);
    }
#endif
#if MOST_LAMPS > 0
    vec3 pools = vec3(0.0);
    for (int i = 0; i < uLampCount; ++i) {
        pools += poolLight(uLamps[2 * i], uLamps[2 * i + 1], vPlace, vNormal);
    }
    ground *= withPools(vLight, pools);
#endif
    oColour = vec4(ground * vMultiply + vAdd, 1.0);
}
