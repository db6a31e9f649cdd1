// Portal space: the inside of a winding tube of violet light that rushes past.

uniform float uSeconds;
uniform float uCover;

in vec2 vScreen;

out vec4 oColour;

// Much like 0.5 + 0.5 cos(2 pi x), and far cheaper in software.
vec3 wave(vec3 x) {
    vec3 t = abs(2.0 * fract(x) - 1.0);
    return t * t * (3.0 - 2.0 * t);
}

void main() {
    vec2 p = vScreen * vec2(uPixels.x / uPixels.y, 1.0);
    vec2 bend = wave(uSeconds * vec3(0.11, 0.17, 0.0) + 0.25).xy - 0.5;
    p -= 0.4 * bend / (1.0 + 4.0 * dot(p, p));

    float radius = length(p) + 0.001;
    float depth = 0.5 / (radius + 0.06);
    float along = depth + 0.9 * uSeconds;
    float around = atan(p.y, p.x + 1e-6) / 6.2831853 + 0.09 * depth + 0.04 * uSeconds;

    vec3 swell = wave(around * vec3(2.0, -3.0, 5.0) + along * vec3(0.5, 0.8, 0.3));
    vec3 strands = wave(around * vec3(5.0, 9.0, -14.0) + along * vec3(0.3, -0.2, 0.4) + 0.55 * swell.yzx);
    strands *= strands * swell;
    strands *= strands;

    vec3 colour = mix(vec3(0.05, 0.01, 0.16), vec3(0.24, 0.07, 0.50), swell.x * 0.6 + swell.y * 0.4);
    colour += mat3(0.55, 0.18, 0.60, 0.12, 0.30, 0.60, 0.45, 0.35, 0.50) * strands;
    float glow = 0.02 / (radius * radius + 0.02);
    colour = mix(colour, vec3(0.95, 0.88, 1.0), glow) * (1.0 - 0.18 * dot(vScreen, vScreen));

    // It opens from the middle outwards.
    oColour = vec4(colour, clamp(2.0 * uCover - 1.0 + min(0.6 * radius, 1.0), 0.0, 1.0));
}
