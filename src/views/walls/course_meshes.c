// The course's solids in the first-person view, as cached models. A large box is cut into sections,
// and each has coarser models for when it is further off.
#include <stdlib.h>

#include "core/base/hash.h"
#include "core/base/memory.h"
#include "engine/mesh/mesh_math.h"
#include "scene/art/biome_def.h"
#include "scene/art/palette.h"
#include "scene/ground.h"
#include "scene/scene_view.h"
#include "views/walls/art/walls_art.h"
#include "views/walls/walls_view_internal.h"

#define SECTION_METRES 16.0
#define NEAR_METRES 32.0 // at full detail
#define FAR_METRES 90.0
#define SOON_METRES 6.0 // further off than it is needed, a model may be built
#define LEAST_BROW 60.0 // with no detail at all
#define BROW 110.0      // beyond here the course sinks, so that what is new rises from the cloud

enum {
    MOST_SECTIONS = 128, // a level can heap up any number, and then the nearest are drawn
    MOST_NEAR = 40,
    MOST_ACROSS = 4 // sections across a box; a vast floor gets larger sections instead
};

// A box with its longer side along x.
typedef struct {
    const Part *part;
    Vec3 top, size;
    Vec3 moved; // of a moving wall, from its home
    double yaw;
    int64_t columns, rows;
} SectionLayout;

typedef struct {
    SectionLayout layout;
    int64_t column, row;
    double distance;
} SolidSection;

typedef struct {
    SolidSection sections[2 * MOST_SECTIONS];
    size_t count;
    double sight;
} VisibleSections;

typedef struct {
    const SolidSection *section;
    const ArtContext *art;
    const Course *course;
    double floor;
} SectionJob;

static SectionLayout layout_of(const Part *part, double clock) {
    const Vec3 centre = box_centre(part->box), size = vec_sub(part->box.max, part->box.min);
    SectionLayout layout = {part, {centre.x, part->box.max.y, centre.z}, size, .yaw = part->yaw};
    if (part->kind == PART_LIFT)
        layout.moved = vec_sub(part_bounds_at(part, clock).min, part->box.min);
    if (size.z > size.x) {
        layout.size = xyz(size.z, size.y, size.x);
        layout.yaw += 90;
    }
    // A wall's near end is the one that the runner comes to first.
    layout.yaw = remainder(layout.yaw, 180);
    const double most = max_of(SECTION_METRES, layout.size.z / MOST_ACROSS);
    layout.columns = (int64_t)max_of(ceil(layout.size.x / most), 1);
    layout.rows = (int64_t)max_of(ceil(layout.size.z / most), 1);
    return layout;
}

static Vec3 turned(Vec3 v, double degrees) {
    return xz_at(xz_turned(xz_of(v), heading_xz(degrees)), v.y);
}

static Vec3 section_size(const SectionLayout *layout) {
    return vec_stretch(layout->size, xyz(1 / (double)layout->columns, 1, 1 / (double)layout->rows));
}

// The middle of a section's top, relative to the middle of its box's top, in the box's axes.
static Vec3 section_offset(const SolidSection *section) {
    const SectionLayout *layout = &section->layout;
    return vec_stretch(section_size(layout),
                       xyz((double)section->column - (double)(layout->columns - 1) / 2, 0,
                           (double)section->row - (double)(layout->rows - 1) / 2));
}

static Vec3 section_top(const SolidSection *section) {
    return vec_add(section->layout.top, turned(section_offset(section), section->layout.yaw));
}

static int by_distance(const void *a, const void *b) {
    const double first = ((const SolidSection *)a)->distance,
                 second = ((const SolidSection *)b)->distance;
    return (first > second) - (first < second);
}

static void keep_nearest(VisibleSections *visible) {
    qsort(visible->sections, visible->count, sizeof(SolidSection), by_distance);
    if (visible->count > MOST_SECTIONS) {
        visible->count = MOST_SECTIONS;
        visible->sight = visible->sections[MOST_SECTIONS].distance;
    }
}

static void gather_sections(VisibleSections *visible, const Part *part, Vec3 eye, double clock) {
    SolidSection section = {.layout = layout_of(part, clock)};
    const Vec3 size = section_size(&section.layout);
    const Vec3 local = turned(vec_sub(eye, vec_add(section.layout.top, section.layout.moved)),
                              -section.layout.yaw);
    const double along = local.x + section.layout.size.x / 2,
                 last = (double)section.layout.columns - 1;
    const int64_t from = (int64_t)clamp((along - visible->sight) / size.x, 0, last);
    const int64_t to = (int64_t)clamp((along + visible->sight) / size.x, 0, last);
    for (section.column = from; section.column <= to; section.column++)
        for (section.row = 0; section.row < section.layout.rows; section.row++) {
            const Vec3 away = vec_sub(local, section_offset(&section));
            section.distance =
                hypot(max_of(fabs(away.x) - size.x / 2, 0), max_of(fabs(away.z) - size.z / 2, 0));
            if (section.distance >= visible->sight)
                continue;
            visible->sections[visible->count++] = section;
            if (visible->count == 2 * (size_t)MOST_SECTIONS)
                keep_nearest(visible);
        }
}

static bool is_solid_at(const Course *course, Vec3 point) {
    const CollisionQueries *geometry = &course_move_context(course)->geometry;
    const Box speck = box_around(point, xyz(0.02, 0.02, 0.02));
    return geometry->overlaps(geometry, &speck);
}

// Piers under a roof or a bridge would stand in the runner's way, and nothing would stop there.
// Returns the metres down to such a solid, or 0.
static double headroom_under(const SectionJob *job, Vec3 underside) {
    const CollisionQueries *geometry = &course_move_context(job->course)->geometry;
    const Vec3 from = {underside.x, underside.y - 0.1, underside.z};
    if (is_solid_at(job->course, from))
        return 0;
    return underside.y - ground_below(geometry, from, from.y - job->floor, underside.y);
}

// So would piers over a rope or a lift's path. One that only ends at the box is not under it.
static bool spans_a_zone(const SectionJob *job, Vec3 underside) {
    const Box under =
        box_swept(box_around(underside, xyz(0.3, 0, 0.3)), xyz(0, job->floor - underside.y, 0));
    return world_has_zone_in(course_world(job->course), &under);
}

static bool has_clear_sides(const SectionJob *job, Vec3 top, Vec3 size) {
    const CollisionQueries *geometry = &course_move_context(job->course)->geometry;
    for (int side = -1; side <= 1; side += 2) {
        const int64_t row = job->section->row + side, rows = job->section->layout.rows;
        if (row >= 0 && row < rows)
            continue;
        // A court may have walls and ropes over its edge.
        const Vec3 out =
            rows > 1 ? xyz(0, 4.5, side * size.z / 2) : xyz(0, 1, side * (size.z / 2 + 2.5));
        const Box room = box_around(vec_add(top, turned(out, job->section->layout.yaw)),
                                    rows > 1 ? xyz(4, 4, 4) : xyz(2, 4, 2));
        if (geometry->overlaps(geometry, &room) ||
            world_has_zone_in(course_world(job->course), &room))
            return false;
    }
    return true;
}

static void build_section(Model *model, ChunkId id, void *context) {
    const SectionJob *job = context;
    const SolidSection *section = job->section;
    const SectionLayout *layout = &section->layout;
    const Vec3 top = section_top(section), size = section_size(layout);
    const Vec3 underside = {top.x, top.y - size.y, top.z};
    const PartKind kind = layout->part->kind;
    const bool moves = kind == PART_LIFT;
    const double headroom = moves ? 0 : headroom_under(job, underside);
    Structure structure = {.size = size,
                           .is_wall = part_is_run_wall(layout->part),
                           .hidden = {[FACE_RIGHT] = section->row + 1 < layout->rows,
                                      [FACE_FAR] = section->column + 1 < layout->columns,
                                      [FACE_LEFT] = section->row > 0,
                                      [FACE_NEAR] = section->column > 0},
                           .is_clear = has_clear_sides(job, top, size),
                           .footing = moves || headroom > 0 || spans_a_zone(job, underside)
                                          ? 0
                                          : underside.y - job->floor,
                           .seed = hash_word((uint64_t)id.x, (uint64_t)id.y),
                           .range = (DetailRange)id.kind,
                           .fabric = moves              ? FABRIC_TIMBER
                                     : kind == PART_BOX ? FABRIC_STONE
                                                        : FABRIC_NONE,
                           .headroom = headroom};
    for (StructureFace face = 0; face < FACE_COUNT; face++) {
        const double out = (face % 2 ? size.x : size.z) / 2 + 0.25;
        const Vec3 beyond = turned(xyz(0, -min_of(size.y / 2, structure.is_wall ? 3 : 0.1), out),
                                   layout->yaw - 90.0 * (int)face);
        structure.joined[face] = !moves && is_solid_at(job->course, vec_add(top, beyond));
    }
    const Pen pen = pen_turned(pen_for(model), AXIS_Y, -layout->yaw);
    // Over a blend, a box has the colours of its place, but is built all in one biome's way.
    Palette blend;
    ArtContext art = biome_art_at(job->art, VIEW_WALLS, layout->top.x, &blend);
    const Biome biome = biome_pick(&art, noise_cell((uint64_t)id.x, 0, 0));
    art.biome = (BiomeMix){biome, biome, 0};
    structure_add(&pen, &art, &structure);
}

static const Model *section_model(ChunkCache *cache, SectionJob *job, DetailRange range,
                                  Need need) {
    const SectionLayout *layout = &job->section->layout;
    const double numbers[] = {layout->top.x,  layout->top.y,  layout->top.z, layout->size.x,
                              layout->size.y, layout->size.z, layout->yaw};
    uint64_t hash = job->art->seed + layout->part->kind;
    for (size_t i = 0; i < COUNT_OF(numbers); i++)
        hash = hash_word(hash, (uint64_t)llround(numbers[i] * 1000));
    const ChunkId id = {(int32_t)range, (int64_t)(hash >> 1),
                        job->section->column * layout->rows + job->section->row};
    return chunk_cache_get(cache, id, need, build_section, job);
}

// `rank` counts the sections that are nearer. At low detail there is one model for all distances,
// since a change that saved enough would come near enough to be seen.
static DetailRange range_of(const ArtContext *art, double distance, size_t rank) {
    if (rank >= MOST_NEAR)
        return RANGE_FAR;
    if (art_is_low_detail(art))
        return RANGE_MIDDLE;
    return distance > FAR_METRES ? RANGE_FAR : distance > NEAR_METRES ? RANGE_MIDDLE : RANGE_NEAR;
}

Bend course_meshes_bend(const ArtContext *art) {
    return (Bend){.brow = lerp(LEAST_BROW, BROW, art->detail), .drop = 0.013};
}

double course_meshes_sight(const ArtContext *art) {
    return COURSE_MESHES_SIGHT - BROW + course_meshes_bend(art).brow;
}

// Adds what is within `sight` of `middle`, with the list's bend.
static void draw_around(ChunkCache *cache, DrawList *list, const ArtContext *art,
                        const Course *course, double floor, double clock, Vec3 middle,
                        double sight) {
    const double brow = list->bend.brow;
    VisibleSections visible = {.sight = sight};
    const Pieces pieces = course_pieces(course, middle.x - sight, middle.x + sight);
    for (const Piece *piece = pieces.at; piece < pieces.at + pieces.count; piece++)
        for (uint32_t i = 0; i < piece->part_count && view_shows(VIEW_WALLS, course, piece); i++)
            if (piece->parts[i].kind == PART_BOX || part_is_run_wall(&piece->parts[i]))
                gather_sections(&visible, &piece->parts[i], middle, clock);
    keep_nearest(&visible);

    chunk_cache_begin_frame(cache, art->detail);
    for (size_t i = 0; i < visible.count; i++) {
        const SolidSection *section = &visible.sections[i];
        SectionJob job = {section, art, course, floor};
        const DetailRange range = range_of(art, section->distance, i);
        const DetailRange soon = range_of(art, section->distance - SOON_METRES, i);
        const Model *model = section_model(cache, &job, range, NEED_NOW);
        if (soon != range)
            section_model(cache, &job, soon, NEED_SOON);
        const Vec3 top = vec_add(section_top(section), section->layout.moved);
        if (model && section->distance > brow - 2 * SECTION_METRES)
            draw_list_add_bent(list, model, top);
        else if (model)
            draw_list_add(list, model, top, 1);
    }
}

void course_meshes_draw(ChunkCache *cache, DrawList *list, const ArtContext *art,
                        const Course *course, double floor, double clock) {
    list->bend = course_meshes_bend(art);
    draw_around(cache, list, art, course, floor, clock, list->eye, course_meshes_sight(art));
}

void course_meshes_survey(ChunkCache *cache, DrawList *list, const ArtContext *art,
                          const Course *course, double floor, const Box *seen) {
    cache->is_preloading = false;
    draw_around(cache, list, art, course, floor, 0, box_centre(*seen),
                hypot(box_half(*seen).x, box_half(*seen).z) + SECTION_METRES);
}
