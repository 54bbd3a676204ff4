// The one shader that draws the world: light, fog, wind and the bend.
#pragma once

#include "core/base/error.h"
#include "engine/render/draw_list.h"
#include "engine/render/gl.h"

enum {
    WORLD_SHADER_MOST_UNIFORMS = 48
};

typedef struct {
    GLint location;
    float value[4]; // as it was last sent
} Uniform;

typedef struct {
    GLuint program;
    GLint to_clip, place, effects, wash; // for the caller to set
    // The rest, in the order in which each list sets them. Few change from one frame to the next.
    Uniform uniforms[WORLD_SHADER_MOST_UNIFORMS];
    size_t known, next;
} WorldShader;

bool world_shader_build(WorldShader *shader, Error *error);

// The program must be in use.
void world_shader_set_list(WorldShader *shader, const DrawList *list, ViewFilter view_filter);
