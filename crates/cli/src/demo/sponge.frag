#version 330 compatibility

in vec3 direction;
out vec4 color;

const vec3 SUN = normalize(vec3(-0.55, 0.75, 0.6));
const vec3 HAZE = vec3(0.012, 0.016, 0.03);
const float FAR = 40.0;

// The distance to the sponge, and how deep in its holes the nearest wall is.
vec2 sponge(vec3 point) {
    vec3 outside = abs(point) - 1.0;
    vec2 nearest = vec2(length(max(outside, 0.0)) + min(max(outside.x, max(outside.y, outside.z)), 0.0), 0.0);
    float scale = 1.0;
    for (int level = 1; level <= 4; level++) {
        vec3 cell = abs(1.0 - 3.0 * abs(mod(point * scale, 2.0) - 1.0));
        scale *= 3.0;
        vec3 bars = max(cell, cell.yzx);
        float hole = (min(bars.x, min(bars.y, bars.z)) - 1.0) / scale;
        if (hole > nearest.x) nearest = vec2(hole, level);
    }
    return nearest;
}

// How far a ray gets, and how much light passes beside the walls on its way.
vec2 march(vec3 start, vec3 way, float far) {
    float travelled = 0.004, light = 1.0;
    for (int turn = 0; turn < 96 && travelled < far; turn++) {
        float room = sponge(start + travelled * way).x;
        if (room < 0.0002 * travelled + 0.0001) return vec2(travelled, 0.0);
        light = min(light, 14.0 * room / travelled);
        travelled += room;
    }
    return vec2(far, light);
}

void main() {
    vec3 eye = gl_ModelViewMatrixInverse[3].xyz, way = normalize(direction);
    float toFloor = way.y < 0.0 ? min((-1.0 - eye.y) / way.y, FAR) : FAR;
    float travelled = march(eye, way, toFloor).x;
    vec3 point = eye + travelled * way, normal = vec3(0.0, 1.0, 0.0), paint = vec3(0.13, 0.16, 0.25);
    if (travelled < toFloor) {
        const vec2 nudge = vec2(0.0005, 0.0);
        vec2 here = sponge(point);
        normal = normalize(vec3(sponge(point + nudge.xyy).x, sponge(point + nudge.yxy).x, sponge(point + nudge.yyx).x) - here.x);
        paint = here.y == 0.0 ? vec3(0.8, 0.76, 0.68) : mix(vec3(0.9, 0.42, 0.06), vec3(0.55, 0.05, 0.04), here.y / 4.0);
    }
    float openness = 0.0;
    for (float reach = 0.03; reach < 0.9; reach *= 3.0) openness += clamp(sponge(point + reach * normal).x / reach, 0.0, 1.0) / 4.0;
    float sun = max(dot(normal, SUN), 0.0) * smoothstep(0.0, 1.0, march(point + 0.002 * normal, SUN, 5.0).y);
    vec3 lit = paint * (sun * vec3(1.25, 1.1, 0.9) + openness * (0.7 + 0.3 * normal.y) * vec3(0.22, 0.27, 0.4));
    float pool = exp(-0.07 * max(dot(point.xz, point.xz) - 2.0, 0.0));
    color = vec4(pow(mix(HAZE, lit, pool), vec3(1.0 / 2.2)), 1.0);
}
