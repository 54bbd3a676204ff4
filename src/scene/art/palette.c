#include "scene/art/palette.h"

#include "engine/mesh/mesh_math.h"

#include <stddef.h>
#include <string.h>

const Accents accents = {
    .scarf = HEX(0xF2352B),
    .hood = HEX(0x2468B8),
    .trim = HEX(0x5FA8E8),
    .fur = HEX(0xF58A2E),
    .cream = HEX(0xFFF1DA),
    .socks = HEX(0x4A2C3E),
    .satchel = HEX(0xA8683C),
    .eye = HEX(0x2A1830),
    .coin = HEX(0xFFC928),
    .coin_shine = HEX(0xFFF3B0),
    .coin_rim = HEX(0xC9720E),
    .coin_halo = HEX(0xFFC040),
    .thorn = {HEX(0xF03AA8), HEX(0x47184F)},
    .blight = {HEX(0x5C3458), HEX(0x38203F)},
    .chevron = HEX(0x35F0D8),
    .band = {HEX(0x2C6874), HEX(0x204860)},
    .boost = {HEX(0x35F0D8), HEX(0x0E7C96)},
    .storm = {HEX(0x8C80B4), HEX(0x1C1838)},
    .lightning = HEX(0xE4ECFF),
};

static Light light_mix(const Light *from, const Light *to, double share) {
    return (Light){
        .direction = vec_unit(vec_lerp(from->direction, to->direction, share)),
        .sun = tint_mix(from->sun, to->sun, share),
        .ambient = tint_mix(from->ambient, to->ambient, share),
        .bounce = tint_mix(from->bounce, to->bounce, share),
        .fill_direction = vec_unit(vec_lerp(from->fill_direction, to->fill_direction, share)),
        .fill = tint_mix(from->fill, to->fill, share),
        .lift = tint_mix(from->lift, to->lift, share),
        .fog_near = tint_mix(from->fog_near, to->fog_near, share),
        .fog_far = tint_mix(from->fog_far, to->fog_far, share),
        .fog_start = lerp(from->fog_start, to->fog_start, share),
        .fog_density = lerp(from->fog_density, to->fog_density, share),
        .fog_is_round = from->fog_is_round,
        .mist = tint_mix(from->mist, to->mist, share),
        .glare = tint_mix(from->glare, to->glare, share),
        .vignette = tint_mix(from->vignette, to->vignette, share),
        .gloom = tint_mix(from->gloom, to->gloom, share),
    };
}

Palette palette_mix(const Palette *from, const Palette *to, double share) {
    Palette mixed = {.light = light_mix(&from->light, &to->light, share)};
    for (size_t at = offsetof(Palette, sky); at + sizeof(Tint) <= sizeof mixed;
         at += sizeof(Tint)) {
        Tint a, b;
        memcpy(&a, (const char *)from + at, sizeof a);
        memcpy(&b, (const char *)to + at, sizeof b);
        a = tint_mix(a, b, share);
        memcpy((char *)&mixed + at, &a, sizeof a);
    }
    return mixed;
}
