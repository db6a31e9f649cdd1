uniform sampler2DArray uImages;

in vec2 vUv;
in vec4 vMultiply;
in vec3 vAdd;
flat in vec2 vLayerCut;

out vec4 oColour;

void main() {
    vec4 texel = texture(uImages, vec3(vUv, vLayerCut.x));
#ifdef CUT_OUT
    if (texel.a < vLayerCut.y) {
        discard;
    }
#endif
    oColour = vec4(texel.rgb * vMultiply.rgb + vAdd, 1.0);
#ifdef BLENDED
    oColour.a = texel.a * vMultiply.a;
#endif
}
