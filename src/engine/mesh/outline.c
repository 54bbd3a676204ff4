#include "engine/mesh/outline.h"

#define SET_BACK 0.3 // metres: enough that the figure hides the lines between its own parts

enum {
    SLOTS = 2048, // a power of two
    MOST_EDGES = SLOTS / 2
};

// An edge of a face that is turned to the eye. Two such faces share each edge, except on the
// silhouette.
typedef struct {
    const float *from, *to;
    bool is_shared;
} Edge;

typedef struct {
    Edge slots[SLOTS];
    size_t count;
} Edges;

static Vec3 point_of(const float *position) {
    return xyz(position[0], position[1], position[2]);
}

static bool is_same(const float *a, const float *b) {
    return a[0] == b[0] && a[1] == b[1] && a[2] == b[2];
}

// Hashes an edge to the same slot from either end.
static size_t slot_of(const float *from, const float *to) {
    const Vec3 sum = vec_add(point_of(from), point_of(to));
    return (size_t)(int64_t)vec_dot(sum, xyz(73856.093, 19349.663, 83492.791)) % SLOTS;
}

static void note_edge(Edges *edges, const float *from, const float *to) {
    size_t slot = slot_of(from, to);
    for (; edges->slots[slot].from; slot = (slot + 1) % SLOTS)
        if (is_same(edges->slots[slot].from, to) && is_same(edges->slots[slot].to, from)) {
            edges->slots[slot].is_shared = true;
            return;
        }
    if (edges->count < MOST_EDGES) {
        edges->slots[slot] = (Edge){from, to, false};
        edges->count++;
    }
}

static Vec3 set_back(const float *position, const Outline *outline) {
    const Vec3 at = point_of(position);
    return vec_along(at, vec_unit(vec_sub(at, outline->eye)), SET_BACK + outline->further);
}

// The stroke overshoots both ends of the edge, to close the corners.
static void add_stroke(const Pen *pen, const Edge *edge, const Outline *outline) {
    const Vec3 from = set_back(edge->from, outline), to = set_back(edge->to, outline);
    const Vec3 sight = vec_unit(vec_sub(from, outline->eye));
    const Vec3 across = vec_cross(sight, vec_sub(to, from));
    if (vec_length(across) < outline->width / 4)
        return;
    const Vec3 out = vec_scale(vec_unit(across), outline->width);
    const Vec3 over = vec_scale(vec_cross(out, sight), 0.6);
    const Tint tint = outline->tint;
    pen_quad(pen, (MeshPoint){vec_sub(from, over), tint}, (MeshPoint){vec_add(to, over), tint},
             (MeshPoint){vec_add(vec_add(to, over), out), tint},
             (MeshPoint){vec_add(vec_sub(from, over), out), tint});
}

void outline_add(ModelMark start, const Outline *outlines, size_t count) {
    const Mesh *solids = &start.model->layers[LAYER_SOLID];
    Edges edges = {.count = 0};
    for (size_t i = start.first[LAYER_SOLID]; i < solids->count; i += 3) {
        const Vertex *face = &solids->vertices[i];
        const Vec3 normal = {face->normal[0], face->normal[1], face->normal[2]};
        if (vec_dot(normal, vec_sub(outlines->eye, point_of(face->position))) <= 0)
            continue;
        for (int side = 0; side < 3; side++)
            note_edge(&edges, face[side].position, face[(side + 1) % 3].position);
    }
    const Pen flat = pen_finished(pen_for(start.model), (Finish){0});
    for (const Edge *edge = edges.slots; edge < edges.slots + SLOTS; edge++)
        for (size_t i = 0; edge->from && !edge->is_shared && i < count; i++)
            add_stroke(&flat, edge, &outlines[i]);
}
