// Where a gate's ring stands: a little past the gate's line, or at the far side of a plaza.
#include "engine/mesh/mesh_math.h"
#include "scene/gate/gate.h"
#include "scene/ground.h"

#define PAST_GATE 4.0 // so that the portal is still ahead of a first-person eye at the line
#define WITHIN_PLAZA 4.0
#define RAY_HEIGHT 2000.0

SceneKind scene_kind_of(const Run *run) {
    const bool is_plaza =
        run->scripted_move.kind == SCRIPTED_PLAZA_IN || run->runner.state == STATE_STAND;
    return is_plaza ? SCENE_PLAZA : (SceneKind)run->runner.view;
}

const Piece *gate_placement_plaza(const Run *run) {
    const double x = run->runner.position.x;
    const Pieces pieces = course_pieces(run->course, x - PLAZA_METRES, x + COURSE_AHEAD_METRES);
    for (const Piece *piece = pieces.at; piece < pieces.at + pieces.count; piece++)
        if (is_plaza_piece(piece))
            return piece;
    return NULL;
}

// A level's gate has no causeway, and may have a gap after it.
static double ground_past(const Run *run, double gate_x) {
    const CollisionQueries *geometry = &course_move_context(run->course)->geometry;
    for (int back = 0; back <= 2 * PAST_GATE; back++) {
        const Vec3 above = {gate_x + PAST_GATE - back, RAY_HEIGHT, 0};
        const double ground = ground_below(geometry, above, 2 * RAY_HEIGHT, -INFINITY);
        if (isfinite(ground))
            return ground;
    }
    return course_start(run->course).y;
}

GatePlacement gate_placement_leaving(SceneKind kind, const Run *run) {
    const GatePlacement none = {.to = SCENE_COUNT};
    if (kind == SCENE_PLAZA) {
        const Piece *plaza = gate_placement_plaza(run);
        return plaza ? (GatePlacement){(SceneKind)plaza->view,
                                       {plaza->to - WITHIN_PLAZA, plaza->parts[0].box.max.y, 0},
                                       plaza->from}
                     : none;
    }
    const Gate *gate = run_next_gate(run);
    if (!gate || gate->x > run->runner.position.x + COURSE_AHEAD_METRES)
        return none;
    const bool is_plaza =
        course_spec(run->course)->mode == MODE_ADVENTURE && gate->plaza_to > gate->plaza_from;
    const SceneKind to = is_plaza ? SCENE_PLAZA : (SceneKind)gate->view;
    if (to == kind)
        return none;
    return (GatePlacement){to, xyz(gate->x + PAST_GATE, ground_past(run, gate->x), 0), gate->x};
}
