// The box round a Shadow, as a strip of 14 vertices. It faces inwards, so that it is drawn from within too.

// Mirrors Shadow.
layout(location = 0) in vec4 iFootOpacity;
layout(location = 1) in vec4 iForwardRadii;

out vec3 vFromEye;
flat out vec4 vFootOpacity; // the foot is measured from the eye
flat out vec4 vAxes;        // across and along, each divided by its radius
flat out vec3 vFog;

void main() {
    vec3 corner = vec3((ivec3(0x287A, 0x02AF, 0x31E3) >> gl_VertexID) & 1);
    vec2 along = iForwardRadii.xy;
    vec2 across = vec2(along.y, -along.x);
    vec2 reach = (2.0 * corner.xy - 1.0) * iForwardRadii.zw;
    vec3 foot = iFootOpacity.xyz - uEye.xyz;

    vFromEye = foot + vec3(across * reach.x + along * reach.y, mix(rise, -drop, corner.z));
    vFootOpacity = vec4(foot, iFootOpacity.w);
    vAxes = vec4(across / iForwardRadii.z, along / iForwardRadii.w);
    vFog = uFogColour.rgb * fogAt(foot);
    gl_Position = uProjection * vec4(vFromEye, 1.0);
}
