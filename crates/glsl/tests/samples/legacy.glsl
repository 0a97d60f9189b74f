#version 120
#define SQUARE(x) ((x) * (x))
#define LIGHTS 3
attribute mat3 frame;
attribute vec2 weights;
uniform mat4 bones[4];
uniform int count = 2;
varying vec3 normals[2];
varying float shade;
struct Ray { vec3 start, direction; float reach[2]; };
const float kernel[] = float[](0.25, 0.5, 0.25);
float total = weights.x + 1;
float fade(in Ray ray, inout float left, out vec2 rest) {
    rest = ray.start.zx;
    if (left < 0.0) return ray.reach[count];
    left -= SQUARE(ray.direction[count]);
    return left > 1.0 && count > 1 ? left : -left;
}
void main() {
    Ray ray = Ray(gl_Normal, frame[1], float[2](1, 2));
    vec4 place = bones[int(weights.x)] * gl_Vertex;
    vec2 rest;
    float loose[];
    loose[3] = total;
    for (int i = 0; i < LIGHTS; i++) {
        if (i == count) continue;
        total += kernel[i] * fade(ray, place.w, rest.yx);
        gl_FrontColor += gl_FrontLightProduct[i].diffuse * max(dot(gl_LightSource[i].position, place), 0.0);
        place.zyx[i] *= 2.0;
    }
    while (total > 4.0) total /= 2.0;
    normals[count] = gl_NormalMatrix * normalize(mat3(bones[0]) * ray.direction);
    normals[0] = refract(ray.start, cross(ray.start, place.xyz), loose[3]);
    shade = total;
    gl_TexCoord[1] = gl_TextureMatrix[1] * gl_MultiTexCoord0;
    gl_ClipVertex = place;
    gl_Position = ftransform();
}
//--
#version 120
#extension GL_ARB_shader_texture_lod : enable
uniform sampler2D maps[2];
uniform sampler2DShadow depths;
uniform struct { samplerCube sky; vec4 tint; bool on; } look;
varying vec3 normals[2];
varying float shade;
vec4 read(sampler2D map, vec2 at) { return texture2DLod(map, at, shade); }
void main() {
    vec4 color = gl_Color;
    int i = 0;
    do {
        color += read(maps[i], gl_TexCoord[1].st);
        if (color.a < 0.1) discard;
        if (any(lessThan(color, look.tint))) break;
    } while (++i < 2);
#if defined(GL_ARB_shader_texture_lod) && __VERSION__ >= 120
    color *= shadow2DProj(depths, gl_FragCoord, 1.0);
#else
    color *= 2.0;
#endif
    if (look.on || gl_FrontFacing) color = mix(color, textureCube(look.sky, normals[1]), fwidth(shade));
    else gl_FragDepth = smoothstep(gl_Fog.start, gl_Fog.end, shade);
    gl_FragData[1] = color;
}
