// The first-person view's repertoire: ruins over a chasm. Each piece is a crossing and the terrace
// after it.
#include "core/generator/view_generators.h"
#include "core/generator/walls_phrase.h"
#include "core/world/difficulty.h"

#define PLAIN_SECONDS 2.0
#define PLAIN_HALF_WIDTH 4.0
#define HIGH_TERRACE 15.0        // from which the way on begins with a zip line
#define LED_BREATH_METRES 2500.0 // from which every breath has a lead-in
#define APPROACH_HIGHEST 4.0

enum {
    LEAD_IN_ATTEMPTS = 4
};

static void lay_terrace(Piece *piece, double to, double y, double left, double right) {
    piece->to = to;
    piece->rests = true;
    piece->rest_from = piece->from;
    piece->rest_y = y;
    piece->parts[piece->part_count++] = part_in(
        PART_BOX, (Box){{piece->from, to_millimetre(y - TERRACE_DEPTH), to_millimetre(left)},
                        {to, y, to_millimetre(right)}});
}

static double metres_of(const GenRequest *request) {
    return request->cursor.x - request->move_context->start_x;
}

// A lead-in ends on the left, so it suits what begins on the right.
static bool wants_lead_in(const WallsPhrase *phrase, const GenRequest *request) {
    return phrase->role != WALLS_MEETING && phrase->holds->aside > 0 &&
           request->attempt < LEAD_IN_ATTEMPTS &&
           metres_of(request) >= (phrase->role == WALLS_BREATH ? LED_BREATH_METRES : GENTLE_METRES);
}

// The floor is the slow way, so further on a phrase is led into by more holds and not by a terrace.
// NULL if it is to have none.
static const WallsPhrase *pick_lead_in(const WallsPhrase *phrase, const GenRequest *request) {
    const bool is_fork = phrase->role == WALLS_FORK, is_high = request->cursor.y > HIGH_TERRACE;
    if (!is_fork && !wants_lead_in(phrase, request))
        return NULL;
    Rng rng = {request->choice.state + request->attempt + 1};
    const WallsPhrase *pick = is_fork ? WALLS_LEAD_INS : NULL;
    int32_t seen = 0;
    for (const WallsPhrase *each = WALLS_LEAD_INS; each < WALLS_LEAD_INS + WALLS_LEAD_IN_COUNT;
         each++)
        if (metres_of(request) >= each->from_metres &&
            (each->holds->kind == HOLD_ROPE) == is_high &&
            (!is_fork || walls_phrase_last_wall(each)) &&
            !(walls_phrase_parts(each) & ~request->cursor.history.met) &&
            rng_int(&rng, 0, seen++) == 0)
            pick = each;
    return pick;
}

// A whole phrase may lead to a fork, with no terrace between.
static bool lay_phrase_and_fork(const WallsPhrase *fork, const GenRequest *request,
                                PickupKind prize, Proposal *proposal) {
    Rng rng = {request->choice.state + request->attempt + 1};
    size_t index = 0;
    if (request->attempt >= 2 || walls_fork_is_sheltered(request))
        return false;
    for (int32_t tries = 0; tries < PHRASE_ATTEMPTS; tries++) {
        if (!director_pick(&WALLS_REPERTOIRE, request, &rng, false, USE_ANYWHERE, &index))
            return false;
        const WallsPhrase *phrase = &WALLS_PHRASES[index];
        if (phrase->role == WALLS_MEETING ||
            (request->cursor.y > HIGH_TERRACE && phrase->holds->kind != HOLD_ROPE))
            return false;
        if (walls_phrase_last_wall(phrase) &&
            walls_line_lay(phrase, fork, request, prize, proposal)) {
            proposal->led_by = (uint32_t)index + 1;
            return true;
        }
    }
    return false;
}

static bool lay_with_lead_in(const WallsPhrase *phrase, const GenRequest *request, PickupKind prize,
                             Proposal *proposal) {
    const WallsPhrase *lead_in = pick_lead_in(phrase, request);
    if (lead_in && walls_line_lay(lead_in, phrase, request, prize, proposal))
        return true;
    if (phrase->role != WALLS_FORK)
        return walls_line_lay(NULL, phrase, request, prize, proposal);
    // The runner may have been too low for a court to fit under the branch.
    for (size_t i = 1; i < WALLS_STAIRS; i++)
        if (walls_line_lay(&WALLS_LEAD_INS[i], phrase, request, prize, proposal))
            return true;
    return false;
}

static bool lay(size_t index, const GenRequest *request, PickupKind prize, Proposal *proposal) {
    const WallsPhrase *phrase = &WALLS_PHRASES[index];
    return (phrase->role == WALLS_FORK && lay_phrase_and_fork(phrase, request, prize, proposal)) ||
           lay_with_lead_in(phrase, request, prize, proposal);
}

// Each attempt begins at another crossing, and takes the first that this runner can play.
static bool lay_crossing(const GenRequest *asked, Proposal *proposal) {
    GenRequest fresh = *asked;
    const GenRequest *request = &fresh;
    fresh.attempt %= PHRASE_ATTEMPTS; // the room that failed phrases have asked for is not its need
    Rng rng = request->choice;
    const size_t first = (size_t)rng_int(&rng, 0, (int32_t)WALLS_BREATH_COUNT - 1) + asked->attempt;
    for (size_t i = first; i < first + WALLS_BREATH_COUNT; i++) {
        const WallsPhrase *crossing = &WALLS_BREATHS[i % WALLS_BREATH_COUNT];
        if (metres_of(asked) >= crossing->from_metres &&
            (metres_of(asked) < LED_BREATH_METRES || crossing->holds->aside > 0) &&
            lay_with_lead_in(crossing, request, PICKUP_NONE, proposal))
            return true;
    }
    return false;
}

static void breathe(const GenRequest *request, Proposal *proposal, GenCursor *next) {
    (void)next;
    const GenCursor *cursor = &request->cursor;
    const bool is_opening = request_is_opening(request);
    if (!is_opening && !request->last_resort && lay_crossing(request, proposal))
        return;
    Piece *piece = proposal_add_piece(proposal, request, "terrace", VIEW_WALLS);
    const double to = is_opening ? request->safe_until + 0.3 * request->speed
                                 : cursor->x + PLAIN_SECONDS * request->speed;
    lay_terrace(piece, ceil(to), cursor->y, cursor->z - PLAIN_HALF_WIDTH,
                cursor->z + PLAIN_HALF_WIDTH);
    piece->rest_z = cursor->z;
    piece->fallback = !is_opening;
}

const Repertoire WALLS_REPERTOIRE = {VIEW_WALLS, &WALLS_PHRASE_COUNT,  walls_phrase_traits, lay,
                                     breathe,    .breath_chance = 0.05};

// A broad terrace that reaches across to the middle line.
void walls_approach(const GenRequest *request, Proposal *proposal) {
    const GenCursor *cursor = &request->cursor;
    Piece *piece = proposal_add_piece(proposal, request, "approach", VIEW_WALLS);
    lay_terrace(
        piece,
        ceil(piece->from + (1.8 + 0.1 * max_of(cursor->y - APPROACH_HIGHEST, 0)) * request->speed),
        min_of(cursor->y, APPROACH_HIGHEST), min_of(cursor->z, 0) - 6, max_of(cursor->z, 0) + 6);
}
