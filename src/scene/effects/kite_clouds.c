// The clouds of coins of a kite's flight, each in front of a puff. A cloud lies along the course,
// but is drawn turned to the camera, since only its height matters to the player.
#include "core/base/memory.h"
#include "scene/effects/coin.h"
#include "scene/effects/effects.h"

#define SIGHT 75.0
#define GATHERING_SECONDS 0.5
#define PUFF_BEHIND 0.8

enum {
    PUFF_SIDES = 48
};

static const Tones puff_tones = {HEX(0xFFFFFF), HEX(0xA9B4F0)};

// The outline of a puff is that of these circles, each of which is x, y and a radius.
static const Vec3 LOBES[] = {{-2.1, -0.3, 0.95}, {-1.1, 0.55, 1.1}, {0.35, 0.75, 1.25},
                             {1.5, 0.25, 1.05},  {2.3, -0.4, 0.85}, {-0.9, -0.55, 1},
                             {0.9, -0.55, 1}};

static MeshPoint on_outline(int side, double opacity) {
    const Vec3 way = vec_at_angle(FULL_TURN * side / PUFF_SIDES);
    double reach = 0;
    for (const Vec3 *lobe = LOBES; lobe < LOBES + COUNT_OF(LOBES); lobe++) {
        const double along = way.x * lobe->x + way.y * lobe->y;
        const double across = way.x * lobe->y - way.y * lobe->x;
        if (fabs(across) < lobe->z)
            reach = max_of(reach, along + sqrt(lobe->z * lobe->z - across * across));
    }
    const Tint tint = tones_at(puff_tones, smoothstep(-1.8, 1, way.y * reach));
    return (MeshPoint){vec_scale(way, reach), tint_fade(tint, opacity)};
}

static void draw_puff(const Pen *pen, double opacity) {
    const MeshPoint middle = corner(0, 0, 0, tint_fade(tones_at(puff_tones, 0.6), opacity));
    MeshPoint last = on_outline(0, opacity);
    for (int side = 1; side <= PUFF_SIDES; side++) {
        const MeshPoint next = on_outline(side, opacity);
        pen_triangle(pen, middle, last, next);
        last = next;
    }
}

static void draw_cloud(const Billboard *billboard, const FrameContext *frame, uint32_t first,
                       double shown) {
    const Kite *kite = &frame->run->kite;
    const Camera *camera = &billboard->camera;
    const Vec3 middle = kite->coins[first + KITE_CLOUD_COINS / 2];
    const double ahead = middle.x - frame->fox.feet.x;
    const double depth = vec_dot(vec_sub(middle, camera->eye), camera->forward);
    // Seen along the course, a cloud that has been reached would hide the next.
    const double end_on = fabs(camera->forward.x);
    const double passing = lerp(1, smoothstep(-3, 1, ahead), end_on);
    const double size = shown * smoothstep(SIGHT, SIGHT - 15, ahead);
    if (size == 0 || passing < 0.1 || depth < 0.5)
        return;
    const Pen pen = pen_scaled(billboard_facing(billboard, middle), size * lerp(1, 0.85, end_on));
    // An upright side view is stretched, and a coin stays round in it.
    const Vec3 widening = {camera->aspect / frame->aspect, 1, 1};
    const Pen puff = pen_moved(pen, xyz(0, 0, -PUFF_BEHIND));
    draw_puff(&puff, 0.8 * lerp(1, smoothstep(2, 16, ahead), end_on));
    for (uint32_t i = first; i < first + KITE_CLOUD_COINS; i++) {
        if (kite->taken[i])
            continue;
        const Pen coin = pen_stretched(pen_moved(pen, vec_sub(kite->coins[i], middle)),
                                       vec_scale(widening, passing * min_of(depth / 6, 1)));
        coin_draw(&coin, frame->run, frame->seconds - kite->coins[i].x * 0.11,
                  end_on > 0.5 && coin_is_far(frame->art, depth));
    }
}

void kite_clouds_draw(const Billboard *billboard, const FrameContext *frame) {
    const Run *run = frame->run;
    if (run->scripted_move.kind != SCRIPTED_KITE)
        return;
    const double flown = (run->scripted_move.tick + frame->blend) * TICK_SECONDS;
    const double shown = smoothstep(0, GATHERING_SECONDS, min_of(flown, flight_seconds_left(run)));
    // The furthest first, since puffs are translucent.
    for (uint32_t end = run->kite.coin_count; end >= KITE_CLOUD_COINS; end -= KITE_CLOUD_COINS)
        draw_cloud(billboard, frame, end - KITE_CLOUD_COINS, shown);
}
