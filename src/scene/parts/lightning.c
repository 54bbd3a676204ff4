// Lightning: a marked place, then the bolt, and then a fire that fills the part's box.
#include "core/base/memory.h"
#include "core/run/storm_cues.h"
#include "scene/parts/course_parts_internal.h"

#define BOLT_SECONDS 0.3
#define BOLT_HEIGHT 80.0
#define KINDLE_SECONDS 0.12
#define WARNING_SECONDS 1.0 // over which the mark closes in
#define GLOW_METRES 0.8     // over the mark, by when its light has faded out
#define TONGUE_METRES 0.62

static const Tint WHITE_HOT = HEX(0xFFF4FC);

void lightning_tick(PartMotion *motion, const Run *run) {
    const Part *struck = run_storm_cues(run).strike;
    if (struck)
        motion->strikes[motion->strike_count++ % MOST_STRIKES] =
            (PartMark){.kind = ZONE_LIGHTNING, .home = struck->box.min, .tick = run->tick};
}

// Seconds since the bolt fell; infinite if nobody saw it. Those that are level strike together.
static double strike_age(const PartStage *stage, const Part *part) {
    const PartMark *strikes = stage->frame->part_motion->strikes;
    for (const PartMark *mark = strikes; mark < strikes + MOST_STRIKES; mark++)
        if (mark->tick && mark->home.x == part->box.min.x)
            return stage_mark_age(stage, mark);
    return INFINITY;
}

// An unlit pen that stands upright, and faces the eye.
static Pen upright_pen(const PartStage *stage, Vec3 at) {
    const Pen pen = pen_finished(stage_pen(stage, at), (Finish){0});
    const Vec3 sight = vec_along(vec_sub(at, stage->eye), stage->frame->camera.forward, 0.1);
    return stage_is_side_on(stage) ? pen
                                   : pen_seen_along(pen, xyz(sight.x, 0, sight.z), xyz(0, 1, 0));
}

// The ground under the box, as a quad.
static void add_patch(const PartStage *stage, Box box, double lift, Tint tint) {
    const Pen pen = pen_finished(stage_pen(stage, box.min), (Finish){0});
    const Vec3 span = vec_sub(box.max, box.min);
    pen_quad(&pen, corner(0, lift, 0, tint), corner(span.x, lift, 0, tint),
             corner(span.x, lift, span.z, tint), corner(0, lift, span.z, tint));
}

// The mark

// A triangle with a bolt in it, about 2 units wide.
static void add_sign(const Pen *pen) {
    const Tint tints[] = {accents.eye, accents.thorn.light, WHITE_HOT};
    const double radii[] = {1.38, 1.2, 0.86};
    for (int i = 0; i < 3; i++) {
        const double r = radii[i], z = 0.01 * i;
        pen_triangle(pen, corner(-0.866 * r, -r / 2, z, tints[i]),
                     corner(0.866 * r, -r / 2, z, tints[i]), corner(0, r, z, tints[i]));
    }
    const Tint ink = accents.eye;
    pen_triangle(pen, corner(0.12, 0.56, 0.04, ink), corner(-0.26, 0.0, 0.04, ink),
                 corner(0.04, 0.0, 0.04, ink));
    pen_triangle(pen, corner(-0.04, 0.15, 0.04, ink), corner(-0.12, -0.39, 0.04, ink),
                 corner(0.27, 0.15, 0.04, ink));
}

// Dark and pale dashes, which show against any ground or sky.
static void add_dashes(const PartStage *stage, Vec3 from, Vec3 to) {
    const int dashes = 2 * (int)clamp(vec_length(vec_sub(to, from)) / 0.8, 1, 12) + 1;
    const double half = max_of(0.06, 1.5 * stage_hairline(stage, from));
    for (int dash = 0; dash < dashes; dash++) {
        const Tint tint = dash % 2 ? accents.thorn.dark : WHITE_HOT;
        stage_line(stage, (MeshPoint){vec_lerp(from, to, (double)dash / dashes), tint},
                   (MeshPoint){vec_lerp(from, to, (dash + 1.0) / dashes), tint}, half, half);
    }
}

// The face of the box that the camera looks at, from its lower left corner and anticlockwise.
static void face_of(const PartStage *stage, Box box, Vec3 face[4]) {
    const double z = box_centre(box).z;
    const bool is_side_on = stage_is_side_on(stage);
    face[0] = xyz(box.min.x, box.min.y, is_side_on ? z : box.min.z);
    face[1] = is_side_on ? xyz(box.max.x, box.min.y, z) : xyz(box.min.x, box.min.y, box.max.z);
    face[2] = xyz(face[1].x, box.max.y, face[1].z);
    face[3] = xyz(face[0].x, box.max.y, face[0].z);
}

// 1 or -1, away from a wall that ends at the box and would hide half of its sign; or 0.
static double open_side(const PartStage *stage, Box box) {
    const Run *run = stage->frame->run;
    const CollisionQueries *geometry = &run->move_context.geometry;
    double side = 0;
    for (int way = -1; way <= 1 && run->runner.view == VIEW_WALLS; way += 2) {
        const Box beside =
            box_around(vec_add(box_centre(box), xyz(-4, 0.5, 1.2 * way)), xyz(1.5, 0.1, 0.7));
        side -= way * geometry->overlaps(geometry, &beside);
    }
    return side;
}

// `charge` rises from 0 to 1 as the strike nears.
static void add_mark(const PartStage *stage, Box box, double charge) {
    Vec3 face[4];
    face_of(stage, box, face);
    const Pen pen = pen_finished(stage_pen(stage, face[0]), (Finish){.additive = 0.4});
    const Vec3 across = vec_sub(face[1], face[0]),
               back = vec_scale(stage->frame->camera.forward, 0.1);
    // Seen along the course, the way ahead has to show through it.
    const double opacity = lerp(0.7, 0.95, charge) * (stage_is_side_on(stage) ? 1 : 0.3);
    const Tint foot = tint_fade(accents.thorn.light, opacity);
    const Vec3 up = {back.x, box.max.y + GLOW_METRES - box.min.y, back.z};
    const Tint top = tint_fade(accents.thorn.light, 0);
    // The light fades out just above the box, since nothing higher is harmed.
    pen_quad(&pen, (MeshPoint){back, foot}, (MeshPoint){vec_add(back, across), foot},
             (MeshPoint){vec_add(up, across), top}, (MeshPoint){up, top});
    add_patch(stage, box, 0.07, accents.thorn.light);
    for (int i = 1; i < 4; i++)
        add_dashes(stage, face[i], face[(i + 1) % 4]);
    const Vec3 middle = vec_lerp(face[0], face[2], 0.5);
    const double size = max_of(0.85, 16 * stage_hairline(stage, middle));
    const Vec3 at = {middle.x, box.max.y + size * (0.75 + 0.7 * (1 - charge)),
                     middle.z + size * open_side(stage, box)};
    const Pen sign = pen_scaled(upright_pen(stage, at), size);
    add_sign(&sign);
}

// The bolt

static void add_bolt(const PartStage *stage, Vec3 foot, double sky, double age) {
    const double left = smoothstep(BOLT_SECONDS, 0.06, age), luck = part_noise(foot, 0);
    const Pen pen = upright_pen(stage, foot);
    const Pen glow = pen_finished(pen, (Finish){.additive = 0.8});
    const double half = left * max_of(0.17, 3 * stage_hairline(stage, foot));
    const Tint core = tint_fade(WHITE_HOT, 0.99), halo = tint_fade(accents.trim, 0.4 * left);
    Rng rng = rng_stream((uint64_t)(luck * 1e9), "bolt", 0);
    pen_halo(&glow, (Oval){{0, 0.6, -0.1}, 4.5, 3.5, 12},
             tint_fade(accents.lightning, 0.7 * left * stage->frame->surge.flash));
    for (Vec3 from = {0, 0, 0.2}; from.y < sky - foot.y;) {
        const double side = rng_chance(&rng, 0.5 + 0.3 * from.x) ? -1 : 1;
        const double x = from.x + side * rng_between(&rng, 0.1, 0.9);
        const Vec3 to = {x, from.y + rng_between(&rng, 0.4, 1.5), from.z};
        pen_stroke(&glow, (MeshPoint){from, halo}, (MeshPoint){to, halo}, 3 * half, 3 * half);
        pen_stroke(&pen, (MeshPoint){from, core}, (MeshPoint){to, core}, half * 0.8, half);
        if (to.y > 4 && rng_chance(&rng, 0.3)) {
            const Vec3 knee = vec_add(to, xyz(side * rng_between(&rng, 0.9, 1.8), -0.7, 0));
            pen_stroke(&pen, (MeshPoint){to, core}, (MeshPoint){knee, core}, half / 2, half / 3);
            pen_stroke(&pen, (MeshPoint){knee, core},
                       (MeshPoint){vec_add(knee, xyz(side * 0.4, -1.6, 0)), core}, half / 3, 0);
        }
        from = to;
    }
}

// The fire

// A tongue of flame that stands on the pen, and whose tip wags within its width.
static void add_tongue(const Pen *pen, double half, double height, double beat, Tones tones) {
    static const double WIDTHS[] = {0.9, 1, 0.72, 0.36, 0};
    const int last = (int)COUNT_OF(WIDTHS) - 1;
    MeshPoint below[2];
    for (int joint = 0; joint <= last; joint++) {
        const double up = (double)joint / last, width = half * WIDTHS[joint];
        const double x = 0.75 * (half - width) * up * sin(beat - up * 4);
        const Tint tint = tones_at(tones, 1 - up);
        const MeshPoint above[2] = {corner(x - width, up * height, 0, tint),
                                    corner(x + width, up * height, 0, tint)};
        if (joint > 0)
            pen_triangle(pen, below[0], below[1], above[0]);
        if (joint > 0 && joint < last)
            pen_triangle(pen, below[1], above[1], above[0]);
        below[0] = above[0];
        below[1] = above[1];
    }
}

static void add_flame(const PartStage *stage, const Box *box, Box cell, double kindled) {
    static const Tones EDGE = {HEX(0x47184F), HEX(0x47184F)};
    static const Tones BODY = {HEX(0xFF78D0), HEX(0xF02898)};
    static const Tones HEART = {HEX(0xFFFFFF), HEX(0xFFD0F4)};
    Vec3 foot = box_centre(cell);
    const double luck = part_noise(cell.min, 1),
                 beat = stage->seconds * lerp(9, 13, luck) + luck * 60;
    foot.y = box->min.y;
    // A flame shrinks away from an eye that is about to pass through it.
    const double size = kindled * stage_passed_scale(stage, foot.x) *
                        smoothstep(0.4, 2, vec_length(vec_sub(box_centre(cell), stage->eye)));
    const double height = (box->max.y - box->min.y) * size * (0.91 + 0.09 * sin(beat * 0.7));
    const bool is_side_on = stage_is_side_on(stage);
    const double width = is_side_on ? cell.max.x - cell.min.x : cell.max.z - cell.min.z;
    const double room = is_side_on ? min_of(foot.x - box->min.x, box->max.x - foot.x)
                                   : min_of(foot.z - box->min.z, box->max.z - foot.z);
    const double half = min_of(width * 0.85, room + 0.06);
    if (size == 0)
        return;
    const Pen pen = upright_pen(stage, foot);
    const Pen body = pen_moved(pen, xyz(0, 0, 0.04)), heart = pen_moved(pen, xyz(0, 0, 0.08));
    add_tongue(&pen, half, height * 1.06, beat, EDGE);
    add_tongue(&body, half * 0.84, height * 0.96, beat, BODY);
    add_tongue(&heart, half * 0.5, height * (0.55 + 0.1 * sin(beat * 1.1)), beat + 1, HEART);
    const double risen = fraction_of(stage->seconds * 1.4 + luck * 9);
    pen_diamond(&heart, xyz(0.3 * sin(beat * 0.3) - 0.5 * risen, height * 0.8 + 1.1 * risen, 0),
                xyz(0, 0.14 * (1 - risen) * size, 0), xyz(0.06 * (1 - risen) * size, 0, 0),
                HEART.dark);
}

static void add_fire(const PartStage *stage, Box box, double kindled) {
    const bool is_side_on = stage_is_side_on(stage);
    const Cells cells =
        is_side_on ? cells_of(box, xyz(TONGUE_METRES, INFINITY, INFINITY), (Cell){256, 1, 1})
                   : cells_of(box, xyz(1.5, INFINITY, TONGUE_METRES), (Cell){12, 1, 16});
    const Vec3 half = box_half(box);
    const Pen glow = pen_finished(upright_pen(stage, box_centre(box)), (Finish){.additive = 0.7});
    if (is_side_on)
        pen_halo(&glow, (Oval){{0, -half.y / 2, -0.3}, half.x + 1.6, half.y + 1.6, 12},
                 tint_fade(accents.thorn.light, 0.5 * kindled));
    add_patch(stage, box, 0.07, accents.thorn.dark);
    Cell first, last;
    cells_within(&cells, stage->seen, &first, &last);
    for (Cell cell = first; cell.x <= last.x; cell.x++)
        for (cell.z = first.z; cell.z <= last.z && stage_has_room(stage); cell.z++)
            add_flame(stage, &box, cells_box(&cells, cell), kindled);
}

void lightning_draw(const PartStage *stage, const Part *part, Box box) {
    const double due = run_seconds_to_fire(stage->frame->run, part);
    const double sky = clamp(stage->seen.max.y + 2, box.max.y, box.max.y + BOLT_HEIGHT);
    if (due > 0) {
        add_mark(stage, box, smoothstep(WARNING_SECONDS, 0, due));
        return;
    }
    const double age = strike_age(stage, part);
    add_fire(stage, box, lerp(0.3, 1, smoothstep(0, KINDLE_SECONDS, age)));
    if (age < BOLT_SECONDS && !stage->frame->options.flashless)
        add_bolt(stage, xyz(box_centre(box).x, box.min.y, box_centre(box).z), sky, age);
}
