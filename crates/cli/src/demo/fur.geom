#version 330 compatibility

const int JOINTS = 5;

layout(points) in;
layout(triangle_strip, max_vertices = 10) out;

in vec3 outwards[];
out vec3 shade;

const vec3 SUN = normalize(vec3(-0.4, 0.8, 0.7));

// Three numbers from -1 to 1.
vec3 random(int seed) {
    uint bits = uint(seed) * 0x9e3779b9u;
    bits = (bits ^ bits >> 15) * 0x2c1b3c6du;
    bits = (bits ^ bits >> 13) * 0x297a2d39u;
    return vec3(uvec3(bits) >> uvec3(2, 12, 22) & 1023u) / 511.5 - 1.0;
}

void main() {
    vec3 chance = random(gl_PrimitiveIDIn), point = gl_in[0].gl_Position.xyz + 0.012 * chance.zxy;
    vec3 eye = gl_ModelViewMatrixInverse[3].xyz, view = normalize(eye - point);
    vec3 bend = 0.3 * sin(4.0 * point.yzx + 2.0 * point.zxy) + 0.08 * chance - vec3(0.0, 0.16, 0.0);
    vec3 dye = mix(vec3(0.95, 0.3, 0.04), vec3(0.6, 0.03, 0.2), smoothstep(-0.6, 0.6, sin(3.0 * atan(point.y - 1.55, point.x) + 5.0 * point.z)));
    float lit = 0.12 + smoothstep(-0.5, 0.9, dot(outwards[0], SUN));
    vec3 way = normalize(outwards[0] + 0.2 * chance);
    for (int joint = 0; joint < JOINTS; joint++) {
        float height = float(joint) / float(JOINTS - 1), across = dot(way, normalize(SUN + view));
        float gloss = pow(max(1.0 - across * across, 0.0), 30.0);
        vec3 side = normalize(cross(way, view)) * 0.006 * (1.1 - height);
        for (float hand = -1.0; hand <= 1.0; hand += 2.0) {
            shade = (dye * (0.8 + 0.2 * chance.x) + 0.3 * gloss * height) * lit * (0.03 + height * height);
            gl_Position = gl_ModelViewProjectionMatrix * vec4(point + hand * side, 1.0);
            EmitVertex();
        }
        point += way * (0.085 + 0.02 * chance.y);
        way = normalize(way + bend);
    }
}
