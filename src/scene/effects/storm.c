#include "scene/effects/storm.h"

#include "core/base/memory.h"
#include "engine/mesh/mesh_math.h"

#define CREST_HEIGHT 11.0
#define BANK_THICKNESS 3.2 // over which a bank darkens from its outline inward
#define BODY_DEPTH 0.4     // in billows: how far behind its front a bank is solid

static const Tint COLD_RIM = HEX(0xB4C8E8);

// One wall of billows. Those behind the course lead and catch the sun; those in front are darkest.
typedef struct {
    double z;
    double lead;     // how far ahead of the front it stands
    double overhang; // how much further its crest leans out, at full menace
    double radius;   // of a billow
    double climb;    // m/s at which billows roll up it
    double lightness;
} StormBank;

// From near to far, so that what is hidden is not shaded.
static const StormBank banks[] = {
    {4.4, -5.6, 3.0, 2.0, 1.1, 0.04},  {3.6, -2.8, 4.5, 1.6, 1.8, 0.13},
    {2.8, -0.2, 5.0, 1.25, 2.6, 0.24}, {-5.0, 0.4, 10.0, 1.25, 1.9, 0.38},
    {-6.0, 0.7, 16.0, 1.45, 1.2, 0.6},
};

static double front_at(const StormBank *bank, const StormShape *shape, double y) {
    const double rise = smoothstep(2, CREST_HEIGHT + 4, y);
    const double skirt = 1.6 * shape->menace * smoothstep(0, -6, y);
    const double heave = 0.6 * noise_wave(0, y * 0.3 - shape->seconds * 0.5 + bank->z * 9);
    const double lean = lerp(0.08, 1, shape->menace) * bank->overhang * rise;
    // In a surge the banks in front stand back, to show the runner and the falling ground, and
    // those behind open like jaws, above the runner and below.
    const double lunge = shape->surge.lunge;
    const double jaws = bank->overhang * ((0.5 + 0.3 * lunge) * smoothstep(1, CREST_HEIGHT, y) +
                                          (0.2 + 0.1 * lunge) * smoothstep(0, -7, y) +
                                          0.025 * max_of(y - CREST_HEIGHT, 0));
    const double surging = bank->z > 0 ? 0.4 * bank->overhang * rise - 1.2 : jaws;
    return bank->lead + heave * (0.4 + shape->menace) +
           lerp(skirt + lean, surging, shape->surge.wall);
}

// How bright the lightning is, from 0 to 1. A strike fades without flickering, and strikes are over
// a second apart, to keep well under the rate that troubles photosensitive players.
static double flash_at(const StormShape *shape, int64_t *strike) {
    const double period = 1.3;
    *strike = (int64_t)floor(shape->seconds / period);
    if (shape->surge.overcast > 0.1) // a surge has flashes of its own
        return 0;
    if (shape->flashless || noise_cell(0, *strike, 0) > 0.1 + shape->menace * 1.2)
        return 0;
    return smoothstep(0.36, 0.05, fraction_of(shape->seconds / period));
}

// A bank being drawn.
typedef struct {
    const Pen *pen;
    const StormShape *shape;
    const StormBank *bank;
    Tones body;
    Tint rim;
} BankDraw;

static double depth_in(const BankDraw *draw, Vec3 at) {
    return front_at(draw->bank, draw->shape, at.y) - at.x;
}

// Shade depends on place alone, so billows melt into one mass and only its outline shows.
static MeshPoint shaded(const BankDraw *draw, Vec3 at, double depth) {
    return (MeshPoint){at, tones_at(draw->body, 1 - depth / BANK_THICKNESS)};
}

static MeshPoint bank_corner(const BankDraw *draw, double x, double y) {
    return shaded(draw, xyz(x, y, 0), depth_in(draw, xyz(x, y, 0)));
}

// A billow's lit rim is a second disc behind the whole bank, moved towards the sun. What lies
// within the bank's body is left out.
static void add_billow(const BankDraw *draw, Vec3 centre, double radius) {
    if (centre.x + radius * 1.2 < draw->shape->left || centre.y - radius > draw->shape->top ||
        centre.y + radius < draw->shape->bottom)
        return;
    const int sides = draw->shape->is_coarse ? (radius > 0.7 ? 11 : 7) : radius > 0.7 ? 16 : 10;
    const double body = draw->bank->radius * BODY_DEPTH, own_depth = depth_in(draw, centre);
    const Vec3 to_rim = {0.04 + 0.055 * radius, 0.04 * radius - 0.04, -0.2};
    const bool has_rim = !draw->shape->is_coarse || draw->bank > banks; // the darkest hardly shows
    const MeshPoint middle = shaded(draw, centre, own_depth);
    double last_depth = own_depth - radius;
    MeshPoint last = shaded(draw, vec_add(centre, xyz(radius, 0, 0)), last_depth);
    const Vec3 turn = vec_of_spoke(1, sides);
    Vec3 out = turn;
    for (int side = 0; side < sides; side++, out = vec_turned(out, turn)) {
        const Vec3 at = vec_along(centre, out, radius);
        const double depth = depth_in(draw, at);
        const MeshPoint next = shaded(draw, at, depth);
        const bool shows = min_of(depth, last_depth) < body;
        if (shows || own_depth < body)
            pen_triangle(draw->pen, middle, last, next);
        if (shows && has_rim && last.at.x + next.at.x > 2 * centre.x - radius)
            pen_quad(draw->pen, (MeshPoint){vec_along(last.at, to_rim, 0.01), draw->rim},
                     (MeshPoint){vec_add(last.at, to_rim), draw->rim},
                     (MeshPoint){vec_add(next.at, to_rim), draw->rim},
                     (MeshPoint){vec_along(next.at, to_rim, 0.01), draw->rim});
        last = next;
        last_depth = depth;
    }
}

// A great billow with a lesser one rolling round it.
static void add_roll(const BankDraw *draw, int64_t number, double y) {
    const StormBank *bank = draw->bank;
    const double seconds = draw->shape->seconds;
    const uint64_t seed = (uint64_t)(bank - banks);
    const double luck = noise_cell(seed, number, 1);
    const double radius =
        bank->radius * (0.72 + 0.5 * luck + 0.06 * sin(seconds * 1.7 + luck * 40));
    const double jut = bank->radius * 0.45 * noise_cell(seed, number, 2);
    const Vec3 centre = {front_at(bank, draw->shape, y) - radius + jut, y, 0};
    add_billow(draw, centre, radius);
    // In the dark banks a lesser billow is hardly seen.
    if (draw->shape->is_coarse && bank->z > 0)
        return;
    const double orbit = noise_cell(seed, number, 3) * FULL_TURN + seconds * 0.9;
    add_billow(draw, vec_along(centre, vec_at_angle(orbit), radius * 0.85), radius * 0.45);
}

// A coarse storm has every other bank.
static size_t bank_step(const StormShape *shape) {
    return shape->is_coarse ? 2 : 1;
}

// The body of the bank between two heights, back to where the bank in front hides it.
static void add_body(const BankDraw *draw, double low, double high) {
    const StormBank *bank = draw->bank;
    const double heights[2] = {low, high};
    MeshPoint rows[2][3];
    for (int i = 0; i < 2; i++) {
        const double y = heights[i];
        const double front = front_at(bank, draw->shape, y);
        const double hidden = bank > banks
                                  ? front_at(bank - bank_step(draw->shape), draw->shape, y) - 2.5
                                  : -INFINITY;
        const double back = max_of(hidden, draw->shape->left - 0.5);
        rows[i][0] = bank_corner(draw, back, y);
        rows[i][1] = bank_corner(draw, max_of(back, front - BANK_THICKNESS), y);
        rows[i][2] = bank_corner(draw, max_of(back, front - bank->radius * BODY_DEPTH), y);
    }
    for (int i = 0; i < 2; i++)
        if (rows[0][i + 1].at.x > rows[0][i].at.x || rows[1][i + 1].at.x > rows[1][i].at.x)
            pen_quad(draw->pen, rows[0][i], rows[0][i + 1], rows[1][i + 1], rows[1][i]);
}

static void add_bank(const Pen *pen, const Palette *palette, const StormShape *shape,
                     const StormBank *bank, double flash) {
    flash = max_of(flash, shape->surge.flash);
    const double lightness = bank->lightness * lerp(0.6, 1, shape->menace) + 0.12 * flash;
    const Tint rim = tones_at(accents.storm, lightness + 0.19 + 0.45 * flash);
    const BankDraw draw = {
        pen,
        shape,
        bank,
        {tones_at(accents.storm, lightness + 0.13), tones_at(accents.storm, lightness - 0.2)},
        tint_mix(rim, tint_mix(palette->haze, COLD_RIM, shape->surge.overcast),
                 smoothstep(0.3, 0.66, bank->lightness) * smoothstep(0, 0.5, shape->menace))};
    const double spacing = bank->radius * 1.05;
    const double rolled = shape->seconds * bank->climb;
    const int64_t last = (int64_t)floor((shape->top - rolled) / spacing) + 2;
    for (int64_t roll = (int64_t)floor((shape->bottom - rolled) / spacing) - 2; roll <= last;
         roll++) {
        const double y = (double)roll * spacing + rolled;
        add_roll(&draw, roll, y);
        add_body(&draw, y, y + spacing);
    }
}

static void add_bolt(const Pen *pen, Rng *rng, Vec3 from, double drop, double flash) {
    const Pen glow = pen_finished(*pen, (Finish){.additive = 0.8});
    const Tint core = tint_fade(accents.lightning, min_of(flash * 1.5, 0.99));
    const int joints = 9;
    pen_halo(&glow, (Oval){vec_add(from, xyz(-1, -drop / 2, -0.1)), 3.2, drop * 0.62, 10},
             tint_fade(accents.storm.light, 0.55 * flash));
    for (int joint = 0; joint < joints; joint++) {
        const double aside = (joint % 2 ? 0.7 : -1.1) * rng_between(rng, 0.2, 1);
        const Vec3 to = vec_add(from, xyz(aside, -drop / joints * rng_between(rng, 0.6, 1.4), 0));
        const double half = 0.011 * (joints - joint);
        pen_stroke(pen, (MeshPoint){from, core}, (MeshPoint){to, core}, half + 0.011, half);
        if (joint % 3 == 1)
            pen_stroke(pen, (MeshPoint){to, core},
                       (MeshPoint){vec_add(to, xyz(rng_between(rng, -1.6, 1.6), -1.3, 0)), core},
                       half * 0.6, 0);
        from = to;
    }
}

static void add_rain(const Pen *pen, const StormShape *shape) {
    const int drops = (int)(14 + 70 * shape->menace);
    const double reach = 2 + 6 * shape->menace;
    const Vec3 slant = {0.42, -1, 0};
    for (int drop = 0; drop < drops; drop++) {
        const double fallen = fraction_of(shape->seconds * 1.3 + noise_cell(1, drop, 0));
        const Vec3 start = {lerp(-10, reach - 4, noise_cell(1, drop, 1)), CREST_HEIGHT, 0};
        const Vec3 head = vec_along(start, slant, fallen * 17);
        const Tint tint = tint_fade(accents.lightning, 0.42 * sin(fallen * FULL_TURN / 2));
        pen_stroke(pen, (MeshPoint){head, tint},
                   (MeshPoint){vec_along(head, slant, -1.1), tint_fade(tint, 0)}, 0.022, 0);
    }
}

// A pen for the plane at depth `z`, scaled so that it is seen to line up with the plane z = 0.
static Pen pen_at_depth(const Pen *pen, const StormShape *shape, Vec3 vanishing_point, double z) {
    const double share = z / shape->eye_distance;
    const Vec3 offset = {vanishing_point.x * share, vanishing_point.y * share, z};
    return pen_finished(pen_scaled(pen_moved(*pen, offset), 1 - share), (Finish){0});
}

void storm_add(const Pen *pen, const Palette *palette, const StormShape *shape,
               Vec3 vanishing_point) {
    int64_t strike;
    const double flash = flash_at(shape, &strike);
    for (size_t i = 0; i < COUNT_OF(banks); i += bank_step(shape)) {
        const Pen bank = pen_at_depth(pen, shape, vanishing_point, banks[i].z);
        add_bank(&bank, palette, shape, &banks[i], flash);
    }
    const Pen nearest = pen_at_depth(pen, shape, vanishing_point, 5);
    add_rain(&nearest, shape);
    if (flash > 0) {
        Rng rng = rng_stream(0, "lightning", (uint64_t)strike);
        const Vec3 from = {rng_between(&rng, -1.5, 0.5) + shape->menace, CREST_HEIGHT - 1, 0};
        add_bolt(&nearest, &rng, from, CREST_HEIGHT - 1, flash);
    }
}

// The ceiling

// A row of billows that hang from the top of the picture, lowest over the storm's foot.
typedef struct {
    double z;
    double hang;          // the share of the sky that it fills there
    double radius, drift; // of a billow, in shares of the sky's height, and those a second
    double lightness;
} CeilingRow;

// From near to far.
static const CeilingRow ceiling_rows[] = {
    {-7.0, 0.22, 0.15, 0.3, 0.1}, {-7.5, 0.4, 0.12, 0.2, 0.22}, {-8.0, 0.55, 0.09, 0.12, 0.36}};

#define TALLEST_SKY 20.0 // metres: in a taller picture the billows grow no more

typedef struct {
    Pen pen;
    const StormShape *shape;
    const CeilingRow *row;
    double right;
    double unit; // metres
    Tones body;
    Tint rim;
} CeilingDraw;

// It rolls in from the left as the sky darkens, and lifts off the same way.
static double ceiling_at(const CeilingDraw *draw, double x) {
    const StormShape *shape = draw->shape;
    const double across = (x - shape->left) / (draw->right - shape->left);
    const double arrived = smoothstep(0, 0.7, 1.7 * shape->surge.overcast - across);
    const double hang = draw->row->hang * lerp(1, 0.42, smoothstep(0, 0.75, across));
    return shape->top - lerp(-0.15 * draw->unit, hang * shape->top, arrived);
}

static MeshPoint ceiling_corner(const CeilingDraw *draw, double x, double y) {
    const double inside = y - ceiling_at(draw, x);
    return corner(x, y, 0, tones_at(draw->body, 1 - inside / (2 * draw->row->radius * draw->unit)));
}

// Only the lower half of a billow shows, with a rim that is lit from the horizon.
static void add_hanging_billow(const CeilingDraw *draw, Vec3 centre, double radius) {
    const int sides = draw->shape->is_coarse ? 6 : 8;
    const Vec3 to_rim = {0.03 * radius, -0.06 * radius, -0.2};
    const MeshPoint top = ceiling_corner(draw, centre.x, centre.y + 0.3 * radius);
    MeshPoint last = top;
    for (int side = 0; side <= sides; side++) {
        const Vec3 spoke = vec_at_angle(FULL_TURN * (0.45 + 0.6 * side / sides));
        const MeshPoint next =
            ceiling_corner(draw, centre.x + 1.1 * radius * spoke.x, centre.y + radius * spoke.y);
        if (side > 0) {
            pen_triangle(&draw->pen, top, last, next);
            pen_quad(&draw->pen, (MeshPoint){vec_along(last.at, to_rim, 0.01), draw->rim},
                     (MeshPoint){vec_add(last.at, to_rim), draw->rim},
                     (MeshPoint){vec_add(next.at, to_rim), draw->rim},
                     (MeshPoint){vec_along(next.at, to_rim, 0.01), draw->rim});
        }
        last = next;
    }
}

static void add_ceiling_row(const CeilingDraw *draw) {
    const StormShape *shape = draw->shape;
    const CeilingRow *row = draw->row;
    const uint64_t seed = 20 + (uint64_t)(row - ceiling_rows);
    const double usual = row->radius * draw->unit, spacing = 1.5 * usual;
    // Counted in billows, so that they do not slide as the camera draws back.
    const double rolled = shape->seconds * row->drift / (1.5 * row->radius);
    const int64_t last = (int64_t)floor((draw->right - shape->left) / spacing - rolled) + 2;
    for (int64_t billow = (int64_t)floor(-rolled) - 2; billow <= last; billow++) {
        const double x = shape->left + ((double)billow + rolled) * spacing;
        const double luck = noise_cell(seed, billow, 0);
        const double radius =
            usual * (0.75 + 0.5 * luck + 0.07 * sin(shape->seconds * 1.9 + luck * 40));
        const double y = ceiling_at(draw, x) + usual * (0.85 - 0.6 * noise_cell(seed, billow, 1));
        if (y - radius < shape->top)
            add_hanging_billow(draw, xyz(x, y, 0), radius);
        MeshPoint ends[2][3];
        for (int end = 0; end < 2; end++) {
            const double at = x + end * spacing, edge = ceiling_at(draw, at);
            // The row in front hides the rest.
            CeilingDraw nearer = *draw;
            nearer.row = row > ceiling_rows ? row - 1 : row;
            const double hidden = row > ceiling_rows
                                      ? ceiling_at(&nearer, at) + nearer.row->radius * draw->unit
                                      : shape->top + 1;
            ends[end][0] = ceiling_corner(draw, at, edge + 0.8 * usual);
            ends[end][1] = ceiling_corner(draw, at, edge + 2 * usual);
            ends[end][2] = ceiling_corner(draw, at, max_of(hidden, edge + 2 * usual));
        }
        for (int i = 0; i < 2; i++)
            pen_quad(&draw->pen, ends[0][i], ends[1][i], ends[1][i + 1], ends[0][i + 1]);
    }
}

void storm_add_ceiling(const Pen *pen, const StormShape *shape, double right,
                       Vec3 vanishing_point) {
    if (shape->surge.overcast == 0 || shape->top < 1)
        return;
    const double flash = shape->surge.flash;
    for (const CeilingRow *row = ceiling_rows; row < ceiling_rows + COUNT_OF(ceiling_rows); row++) {
        const double lightness = row->lightness + 0.14 * flash;
        add_ceiling_row(&(CeilingDraw){
            .pen = pen_at_depth(pen, shape, vanishing_point, row->z),
            .shape = shape,
            .row = row,
            .right = right,
            .unit = max_of(min_of(shape->top, TALLEST_SKY), (right - shape->left) / 5),
            .body = {tones_at(accents.storm, lightness + 0.1),
                     tones_at(accents.storm, lightness - 0.16)},
            .rim = tint_mix(tones_at(accents.storm, lightness + 0.25), COLD_RIM,
                            0.5 * row->lightness + 0.6 * flash)});
    }
}

// The vignette, for a camera that faces away from the storm

// The clouds are made at their size in the side view, as if this far from the eye, and then shrunk
// towards the eye until they are in front of everything.
#define SEEMING_DISTANCE 22.0
#define NEAR_PLANES 3.67  // their distance after that, in near-plane depths
#define GROUND (-2.5)     // below the middle of the picture: the clouds lean out only above this
#define OUT_OF_STEP 130.0 // seconds between the two sides: a whole number of lightning's periods

// How far from the middle of the picture each front is.
static double front_of(double storm, double half_width) {
    const double close = half_width * 0.74;
    if (storm < AFTER_A_BUMP)
        return lerp(half_width + 3.4, close, storm / AFTER_A_BUMP);
    // The cloud keeps off the way ahead until the very last.
    const double closing = (storm - AFTER_A_BUMP) / (1 - AFTER_A_BUMP);
    return close * (1 - 0.3 * closing - 0.5 * smoothstep(0.85, 1, closing));
}

void storm_vignette_draw(Model *model, DrawList *list, const FrameContext *frame,
                         const Camera *camera) {
    const double half_height = camera->spread * SEEMING_DISTANCE;
    const double half_width = half_height * camera->aspect;
    // A surge's lunges bring the clouds as near as a bump would.
    const SurgeLook *surge = &frame->surge;
    const double storm = max_of(frame->storm, surge->wall * lerp(0.45, AFTER_A_BUMP, surge->lunge));
    const double front = front_of(storm, half_width);
    list->weather.gloom = lerp(0.3, 1, smoothstep(0, 0.85, frame->storm));
    list->weather.gloom_edge = lerp(-1.45, -0.55, frame->storm);
    list->weather.gloom_mirrored = true;

    model_clear(model);
    if (storm < 0.02)
        return;
    const Pen eye = pen_scaled(pen_seen_along(pen_for(model), camera->forward, camera->up),
                               NEAR_PLANES * camera->near_depth / SEEMING_DISTANCE);
    // A narrow picture has smaller clouds, or their crests would fill it.
    const double size = min_of(half_width / 20, 1);
    for (int side = -1; side <= 1; side += 2) {
        // Clouds are flat and unlit, so they can be mirrored.
        // One side is a hair nearer, or the two would flicker where they meet.
        Pen foot = pen_stretched(pen_scaled(eye, 1 + 0.0003 * side), xyz(side * size, size, size));
        foot = pen_moved(foot, vec_scale(xyz(-front, GROUND, -SEEMING_DISTANCE), 1 / size));
        const double middle = camera->shift * SEEMING_DISTANCE - GROUND;
        const StormShape shape = {.left = (front - half_width) / size,
                                  .bottom = (middle - half_height) / size,
                                  .top = (middle + half_height) / size,
                                  .eye_distance = SEEMING_DISTANCE / size,
                                  .flashless = frame->options.flashless,
                                  .is_coarse = art_is_low_detail(frame->art),
                                  .menace = storm,
                                  .surge = {.overcast = surge->overcast, .flash = surge->flash},
                                  .seconds = frame->seconds + (side > 0) * OUT_OF_STEP};
        storm_add(&foot, frame->art->palette, &shape, vec_scale(xyz(front, -GROUND, 0), 1 / size));
    }
    draw_list_add(list, model, list->eye, 1);
}
