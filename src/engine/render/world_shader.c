#include "engine/render/world_shader.h"

#include <assert.h>
#include <string.h>

// All the work is per vertex. A software rasteriser spends its time on pixels, and this leaves them
// nothing to do but interpolate. vertex_batch.c places vertices in the same way.
static const char vertex_source[] =
    "layout(location = 0) in vec3 position;\n"
    "layout(location = 1) in vec4 normal_sway;\n"
    "layout(location = 2) in vec4 colour;\n"
    "layout(location = 3) in vec4 finish; // lit, fog, glare, additive\n"
    "uniform mat4 to_clip;\n"
    "uniform vec4 place, vignette, mist;\n"
    "uniform vec3 to_light, sun, ambient, bounce, lift, fog_near, fog_far, glare, gloom;\n"
    "uniform vec3 sun_disc, to_fill, fill;\n"
    "uniform float fog_start, fog_density, glare_angle, gloom_share, gloom_edge, wind_phase;\n"
    "uniform float gloom_mirrored, fog_is_round, handedness, contrast;\n"
    "uniform float overcast;\n"
    "uniform vec3 overcast_dark, overcast_light;\n"
    "uniform vec2 mist_span; // its top from the eye, and how deep it is\n"
    "uniform vec4 amplitudes, wavenumbers, phases; // two that wind, then two that roll\n"
    "uniform vec4 phase_sines, phase_cosines;\n"
    "uniform vec2 brow_drop, dwindle; // where it starts, and over how far\n"
    "uniform vec3 effects; // 0 or 1: bends, shrinks with distance, fades with distance\n"
    "uniform vec4 wash; // pales every colour and sets its opacity, unless it is clear\n"
    "centroid out vec4 shade;\n" // or an edge's samples get colours from beyond it
    "vec3 bend(float ahead) {\n"
    "    vec4 turned = wavenumbers * ahead;\n"
    "    vec4 off = amplitudes * (sin(phases + turned) - phase_sines - turned * phase_cosines);\n"
    "    float beyond = max(ahead - brow_drop.x, 0.0);\n"
    "    return vec3(0.0, off.z + off.w - brow_drop.y * beyond * beyond, off.x + off.y);\n"
    "}\n"
    "vec3 lighted(vec3 albedo, vec3 normal) {\n"
    "    float sunny = smoothstep(-0.12, 0.85, dot(normal, to_light));\n"
    "    vec3 sky = mix(bounce, ambient, normal.y * 0.5 + 0.5);\n"
    "    sky += fill * max(dot(normal, to_fill), 0.0) * (1.0 - sunny);\n"
    "    return albedo * (sky + sun * sunny) + lift * (1.0 - sunny);\n"
    "}\n"
    "vec3 misted(vec3 rgb, float height) {\n"
    "    float under = smoothstep(0.0, 1.0, (mist_span.x - height) / mist_span.y);\n"
    "    return mix(rgb, mist.rgb, mist.a * under * finish.y);\n"
    "}\n"
    "vec3 fogged(vec3 rgb, float depth) {\n"
    "    float fog = 1.0 - exp(-max(depth - fog_start, 0.0) * fog_density);\n"
    "    return mix(rgb, mix(fog_near, fog_far, smoothstep(0.1, 0.95, fog)), fog * finish.y);\n"
    "}\n"
    "vec3 glared(vec3 rgb, vec3 from_eye) {\n"
    "    float angle = length((normalize(from_eye) - sun_disc) * vec3(0.62, 1.0, 0.62));\n"
    "    return mix(rgb, glare, finish.z * exp(-angle / glare_angle));\n"
    "}\n"
    "vec3 gloomed(vec3 rgb, float across) {\n"
    "    across = mix(across, -abs(across), gloom_mirrored);\n"
    "    float under = 1.0 - smoothstep(gloom_edge, gloom_edge + 1.2, across);\n"
    "    float scenery = step(0.01, finish.y + finish.z);\n"
    "    return mix(rgb, rgb * gloom, gloom_share * under * scenery);\n"
    "}\n"
    "vec3 clouded(vec3 rgb, float depth) {\n"
    "    float fog = 1.0 - exp(-max(depth - fog_start, 0.0) * fog_density);\n"
    "    float far = min(fog * (1.6 * finish.y + 6.0 * finish.z) + step(0.995, fog), 1.0);\n"
    "    float grey = dot(rgb, vec3(0.3, 0.59, 0.11));\n"
    "    vec3 cold = rgb * mix(vec3(1.0), vec3(0.84, 0.92, 1.04), finish.y);\n"
    "    vec3 dull = mix(overcast_dark, overcast_light, grey * (0.6 + 0.4 * grey));\n"
    "    return mix(rgb, mix(cold, dull, 0.94 * far), overcast);\n"
    "}\n"
    "vec3 contrasted(vec3 rgb, float depth) {\n"
    "    float fog = 1.0 - exp(-max(depth - fog_start, 0.0) * fog_density);\n"
    "    float far = min(5.0 * fog * finish.y + 2.0 * finish.z, 1.0);\n"
    "    vec3 grey = vec3(dot(rgb, vec3(0.3, 0.59, 0.11)));\n"
    "    vec3 strong = mix(rgb, smoothstep(0.0, 1.0, rgb), 0.7);\n"
    "    return mix(strong, mix(mix(rgb, grey, 0.75), vec3(0.55), 0.3), far);\n"
    "}\n"
    "void main() {\n"
    "    float gust = sin(wind_phase + position.x * 1.3 + position.y * 0.9);\n"
    "    vec3 blown = position + vec3(0.1, 0.02, 0.0) * gust * normal_sway.w;\n"
    "    vec3 from_eye = blown * place.w + place.xyz;\n"
    "    vec3 normal = faceforward(normal_sway.xyz, from_eye, normal_sway.xyz);\n"
    "    float dwindled = smoothstep(0.0, 1.0, (from_eye.x - dwindle.x) / dwindle.y);\n"
    "    from_eye += normal_sway.xyz * dwindled * effects.y;\n"
    "    if (effects.x > 0.0)\n"
    "        from_eye += bend(from_eye.x);\n"
    "    gl_Position = to_clip * vec4(from_eye, 1.0);\n"
    "    vec3 rgb = mix(colour.rgb, lighted(colour.rgb, normal), finish.x);\n"
    "    float depth = mix(gl_Position.w, length(from_eye), fog_is_round);\n"
    "    rgb = glared(fogged(misted(rgb, from_eye.y), depth), from_eye);\n"
    "    if (overcast > 0.0)\n"
    "        rgb = clouded(rgb, depth);\n"
    "    vec2 screen = gl_Position.xy / max(gl_Position.w, 0.001);\n"
    "    float low = 1.0 - smoothstep(-1.15, -0.5, screen.y);\n"
    "    rgb = gloomed(mix(rgb, vignette.rgb, vignette.a * low * finish.y), screen.x);\n"
    "    if (contrast > 0.0)\n"
    "        rgb = contrasted(rgb, depth);\n"
    "    gl_Position.x *= handedness;\n"
    "    shade = vec4(rgb, 1.0 - finish.w) * colour.a * (1.0 - dwindled * effects.z);\n"
    "    if (wash.a > 0.0)\n"
    "        shade = vec4(mix(rgb, wash.rgb, 0.4), 1.0) * wash.a;\n"
    "}\n";

static const char fragment_source[] = "centroid in vec4 shade;\n"
                                      "out vec4 pixel;\n"
                                      "void main() { pixel = shade; }\n";

bool world_shader_build(WorldShader *shader, Error *error) {
    const GLuint program = shader_build(vertex_source, fragment_source, error);
    if (!program)
        return false;
    *shader = (WorldShader){program,
                            glGetUniformLocation(program, "to_clip"),
                            glGetUniformLocation(program, "place"),
                            glGetUniformLocation(program, "effects"),
                            glGetUniformLocation(program, "wash"),
                            .known = 0};
    return true;
}

// A new program's uniforms are all 0, as the values here are.
static void set_floats(WorldShader *shader, const char *name, int count, const float *values) {
    assert(shader->next < WORLD_SHADER_MOST_UNIFORMS);
    Uniform *uniform = &shader->uniforms[shader->next++];
    if (shader->known < shader->next) {
        uniform->location = glGetUniformLocation(shader->program, name);
        shader->known++;
    }
    const size_t size = (size_t)count * sizeof *values;
    if (memcmp(uniform->value, values, size) == 0)
        return;
    memcpy(uniform->value, values, size);
    if (count == 1)
        glUniform1fv(uniform->location, 1, values);
    else if (count == 2)
        glUniform2fv(uniform->location, 1, values);
    else if (count == 3)
        glUniform3fv(uniform->location, 1, values);
    else
        glUniform4fv(uniform->location, 1, values);
}

static void set_number(WorldShader *shader, const char *name, double value) {
    set_floats(shader, name, 1, (float[]){(float)value});
}

static void set_pair(WorldShader *shader, const char *name, double first, double second) {
    set_floats(shader, name, 2, (float[]){(float)first, (float)second});
}

static void set_vector(WorldShader *shader, const char *name, Vec3 v) {
    set_floats(shader, name, 3, (float[]){(float)v.x, (float)v.y, (float)v.z});
}

static void set_tint(WorldShader *shader, const char *name, Tint tint) {
    set_floats(shader, name, 3, (float[]){tint.r, tint.g, tint.b});
}

static void set_tint_with_alpha(WorldShader *shader, const char *name, Tint tint) {
    set_floats(shader, name, 4, (float[]){tint.r, tint.g, tint.b, tint.a});
}

static void set_light(WorldShader *shader, const Light *light) {
    set_vector(shader, "to_light", light->direction);
    set_tint(shader, "sun", light->sun);
    set_tint(shader, "ambient", light->ambient);
    set_tint(shader, "bounce", light->bounce);
    set_tint(shader, "lift", light->lift);
    set_tint(shader, "fog_near", light->fog_near);
    set_tint(shader, "fog_far", light->fog_far);
    set_tint(shader, "glare", light->glare);
    set_tint(shader, "gloom", light->gloom);
    set_vector(shader, "to_fill", light->fill_direction);
    set_tint(shader, "fill", light->fill);
    set_tint_with_alpha(shader, "vignette", light->vignette);
    set_tint_with_alpha(shader, "mist", light->mist);
    set_number(shader, "fog_is_round", light->fog_is_round);
    set_number(shader, "fog_start", light->fog_start);
    set_number(shader, "fog_density", light->fog_density);
}

static void set_weather(WorldShader *shader, const Weather *weather) {
    set_vector(shader, "sun_disc", weather->sun_disc);
    set_number(shader, "glare_angle", weather->glare_angle);
    set_number(shader, "gloom_share", weather->gloom);
    set_number(shader, "gloom_edge", weather->gloom_edge);
    set_number(shader, "wind_phase", weather->wind_phase);
    set_number(shader, "gloom_mirrored", weather->gloom_mirrored);
    set_number(shader, "overcast", weather->overcast);
    set_tint(shader, "overcast_dark", weather->overcast_dark);
    set_tint(shader, "overcast_light", weather->overcast_light);
}

static void set_bend(WorldShader *shader, const Bend *bend) {
    float amplitudes[2 * BEND_WAVES], wavenumbers[2 * BEND_WAVES], phases[2 * BEND_WAVES],
        sines[2 * BEND_WAVES], cosines[2 * BEND_WAVES];
    for (int i = 0; i < 2 * BEND_WAVES; i++) {
        const BendWave *wave = i < BEND_WAVES ? &bend->winding[i] : &bend->rolling[i - BEND_WAVES];
        amplitudes[i] = (float)wave->amplitude;
        wavenumbers[i] = (float)wave->wavenumber;
        phases[i] = (float)wave->phase;
        sines[i] = (float)sin(wave->phase);
        cosines[i] = (float)cos(wave->phase);
    }
    set_floats(shader, "amplitudes", 4, amplitudes);
    set_floats(shader, "wavenumbers", 4, wavenumbers);
    set_floats(shader, "phases", 4, phases);
    set_floats(shader, "phase_sines", 4, sines);
    set_floats(shader, "phase_cosines", 4, cosines);
    set_pair(shader, "brow_drop", bend->brow, bend->drop);
}

void world_shader_set_list(WorldShader *shader, const DrawList *list, ViewFilter view_filter) {
    shader->next = 0;
    set_light(shader, &list->light);
    set_weather(shader, &list->weather);
    set_bend(shader, &list->bend);
    set_pair(shader, "dwindle", list->dwindle_from,
             max_of(list->dwindle_to - list->dwindle_from, 1));
    set_pair(shader, "mist_span", list->weather.mist_top - list->eye.y,
             max_of(list->weather.mist_top - list->weather.mist_bottom, 1));
    set_number(shader, "handedness", view_filter.mirrored ? -1 : 1);
    set_number(shader, "contrast", view_filter.high_contrast);
}
