// The side view's phrases and forks.
#include "core/base/memory.h"
#include "core/generator/side_phrase.h"
#include "core/generator/view_generators.h"

// clang-format off
#define JUMP                     {.kind = BEAT_JUMP}
#define TAP                      {.kind = BEAT_TAP}
#define DUCK                     {.kind = BEAT_TAP_UNDER_THORNS}
#define DROP                     {.kind = BEAT_DROP}
#define BOOST                    {.kind = BEAT_BOOST}
#define AIR(y)                   {BEAT_AIR_JUMP, .height = (y)}
#define AIR_HIGH                 AIR(20)
#define RUN(time)                {BEAT_RUN, .seconds = (time)}
#define GROUND(y, time)          {BEAT_LAND, PART_SOLID, (y), .seconds = (time)}
#define STEP(y)                  GROUND(y, 0.27)
#define DECK(y, time)            {BEAT_LAND, PART_ONE_WAY, (y), .seconds = (time)}
#define PLANK(y)                 DECK(y, 0.27)
#define ICE(y, time)             {BEAT_LAND, PART_ICE, (y), .seconds = (time)}
#define CRUMBLE(y)               {BEAT_LAND, PART_CRUMBLE, (y), .seconds = 0.16}
#define ROPE(y, time, climb)     {BEAT_LAND, PART_ROPE, (y), (time), (climb)}
#define LIFT(y, time, climb)     {BEAT_LAND, PART_LIFT, (y), (time), (climb)}
#define SPRING(y)                {BEAT_BOUNCE, PART_SPRING, .height = (y)}
#define CROW(y)                  {BEAT_BOUNCE, PART_CROW, .height = (y)}
#define BRAMBLE                  {BEAT_BURST, .part = PART_BRAMBLE}
#define SCATTER                  {BEAT_BURST, .part = PART_CROW}
#define RING                     {BEAT_RING, .part = PART_RING}
#define WIND(y)                  {BEAT_GLIDE, PART_UPDRAFT, .height = (y)}
#define STRIKE(time)             {BEAT_LEAP, PART_LIGHTNING, 2, .seconds = (time)}
#define BLAZE(time)              {BEAT_LEAP, PART_LIGHTNING, 4, .seconds = (time)}
#define END(y)                   GROUND(y, 0)

const Phrase SIDE_PHRASES[] = {
    // First meetings. Every run begins with the meadow's, so there are several.
    {"meet_spring",     OVER_GROUND, 0,    .beats = {SPRING(0), BOOST, PLANK(6), TAP, PLANK(4), JUMP, END(0)}},
    {"mushroom_hop",    OVER_GROUND, 0,    .beats = {JUMP, PLANK(2), JUMP, SPRING(0), BOOST, END(0)}},
    {"meet_rope",       OVER_GROUND, 0,    .beats = {JUMP, ROPE(2, 0.45, 1), JUMP, ROPE(4, 0.45, -2), JUMP, END(0)}},
    {"spring_to_rope",  OVER_GROUND, 0,    .beats = {JUMP, END(0), RUN(0.3), SPRING(0), BOOST, ROPE(6, 0.6, -3), JUMP, END(0)}},
    {"meet_bramble",    OVER_GROUND, 0,    .beats = {RUN(0.4), BRAMBLE, RUN(0.3), JUMP, PLANK(3), JUMP, END(0)}},
    {"rope_to_bramble", OVER_GROUND, 0,    .beats = {JUMP, ROPE(2, 0.5, 0), JUMP, GROUND(0, 0.55), BRAMBLE, RUN(0.3), JUMP, END(0)}},
    {"meet_crow",       OVER_GROUND, 0,    .beats = {JUMP, CROW(3), BOOST, PLANK(6), TAP, PLANK(4), TAP, END(0)}},
    {"meet_crumble",    OVER_GROUND, 0,    .beats = {JUMP, CRUMBLE(3), JUMP, CRUMBLE(5), TAP, CRUMBLE(3), TAP, END(0)}},
    {"crow_to_crumble", OVER_GROUND, 0,    .beats = {JUMP, CROW(3), BOOST, PLANK(6), JUMP, CRUMBLE(6), TAP, CRUMBLE(4), TAP, END(0)}},
    {"meet_updraft",    OVER_GROUND, 0,    .beats = {JUMP, WIND(6), PLANK(6), TAP, PLANK(4), TAP, END(0)}},
    {"meet_ring",       OVER_GROUND, 0,    .beats = {RING, RUN(0.3), JUMP, RING, DECK(3, 0.3), TAP, END(0)}},
    {"wind_to_ring",    OVER_GROUND, 0,    .beats = {JUMP, WIND(6), PLANK(6), JUMP, RING, DECK(5, 0.3), TAP, END(0)}},
    {"meet_ice",        OVER_GROUND, 0,    .beats = {ICE(0, 0.6), JUMP, DECK(3, 0.3), JUMP, END(0)}},
    {"meet_lift",       OVER_GROUND, 0,    .beats = {JUMP, LIFT(3, 0.5, 2), JUMP, PLANK(6), TAP, END(0)}},

    // The jump alone.
    {"staircase",       OVER_THORNS, 120,  .beats = {JUMP, STEP(3), JUMP, STEP(6), TAP, STEP(4), TAP, END(1)}},
    {"long_short",      OVER_THORNS, 300,  .beats = {JUMP, AIR(2), STEP(0), TAP, STEP(0), JUMP, END(3)}},
    {"waterfall",       OVER_CHASM,  300,  .beats = {JUMP, AIR_HIGH, STEP(5), TAP, STEP(3), TAP, STEP(1), TAP, END(-2)}},
    {"limbo",           OVER_CHASM,  900,  .beats = {DUCK, GROUND(0, 0.6), JUMP, GROUND(3, 0.5), DUCK, STEP(3), TAP, END(0)}},
    {"skipping_stones", OVER_CHASM,  1200, .beats = {TAP, STEP(0), TAP, STEP(-1), TAP, STEP(-2), JUMP, AIR_HIGH, END(3)}},
    {"leap_of_faith",   OVER_CHASM,  2000, .beats = {TAP, STEP(-1), JUMP, AIR(1), STEP(-3), JUMP, AIR_HIGH, STEP(2), TAP, END(-1)}},
    {"battlements",     OVER_CHASM,  3000, .beats = {JUMP, AIR_HIGH, STEP(5), TAP, STEP(2), JUMP, AIR_HIGH, STEP(7), TAP, END(3)}},
    {"treetops",        OVER_THORNS, 4000, .beats = {JUMP, PLANK(3), JUMP, AIR_HIGH, PLANK(8), TAP, PLANK(7), TAP, PLANK(5), TAP, END(2)}},
    {"needle",          OVER_CHASM,  6000, .beats = {TAP, GROUND(-2, 0.4), DUCK, GROUND(-2, 0.6), JUMP, AIR_HIGH, GROUND(3, 0.45), DUCK, STEP(3), TAP, END(-1)}},

    // Springs, ropes and brambles.
    {"over_the_wall",   OVER_THORNS, 0,    .beats = {JUMP, GROUND(2, 0.3), SPRING(2), BOOST, STEP(8), TAP, STEP(5), TAP, END(2)}},
    {"washing_line",    OVER_THORNS, 0,    .beats = {JUMP, ROPE(3, 0.35, -1), TAP, ROPE(1, 0.35, -1), JUMP, ROPE(2, 0.35, -1), TAP, END(-2)}},
    {"hedgerow",        OVER_THORNS, 0,    .beats = {JUMP, GROUND(3, 0.35), BRAMBLE, RUN(0.2), TAP, STEP(1), JUMP, END(2)}},
    {"toadstools",      OVER_CHASM,  300,  .beats = {JUMP, SPRING(-1), BOOST, STEP(6), TAP, STEP(3), JUMP, AIR(4), END(0)}},
    {"zip_line",        OVER_CHASM,  300,  .beats = {JUMP, STEP(3), JUMP, ROPE(6, 0.5, -4), TAP, GROUND(0, 0.45), TAP, END(-2)}},
    {"high_hedge",      OVER_THORNS, 600,  .beats = {JUMP, BRAMBLE, STEP(1), JUMP, AIR_HIGH, STEP(6), TAP, END(2)}},
    {"briar_patch",     OVER_CHASM,  2000, .beats = {BRAMBLE, RUN(0.35), DUCK, GROUND(0, 0.65), BRAMBLE, RUN(0.2), JUMP, AIR_HIGH, END(4)}},
    {"tightrope",       OVER_CHASM,  3000, .beats = {JUMP, AIR_HIGH, ROPE(5, 0.4, 0), BRAMBLE, RUN(0.25), TAP, GROUND(2, 0.5), TAP, END(-1)}},
    {"jack_in_the_box", OVER_THORNS, 4400, .beats = {BRAMBLE, RUN(0.2), TAP, GROUND(-2, 0.3), SPRING(-2), BOOST, BRAMBLE, GROUND(3, 0.3), JUMP, AIR(4), END(1)}},
    {"topiary",         OVER_THORNS, 7000, .beats = {JUMP, BRAMBLE, STEP(1), TAP, STEP(0), JUMP, BRAMBLE, STEP(1), TAP, END(-1)}},

    // Crows and crumbling ground.
    {"crow_flight",     OVER_CHASM,  0,    .beats = {JUMP, CROW(3), CROW(3), BOOST, PLANK(6), JUMP, CROW(5), END(2)}},
    {"rockfall",        OVER_CHASM,  0,    .beats = {TAP, CRUMBLE(-1), JUMP, CRUMBLE(2), TAP, CRUMBLE(-1), JUMP, END(2)}},
    {"rookery",         OVER_THORNS, 0,    .beats = {JUMP, SCATTER, STEP(1), JUMP, CROW(4), BOOST, PLANK(7), JUMP, SCATTER, END(4)}},
    {"scree",           OVER_THORNS, 1200, .beats = {JUMP, CRUMBLE(3), JUMP, CRUMBLE(6), TAP, ROPE(5, 0.4, -3), TAP, END(-1)}},
    {"scarecrow",       OVER_CHASM,  1400, .beats = {JUMP, GROUND(3, 0.35), BRAMBLE, RUN(0.2), TAP, CRUMBLE(1), JUMP, CROW(3), BOOST, END(3)}},
    {"chimney_stack",   OVER_CHASM,  3500, .beats = {JUMP, AIR_HIGH, CRUMBLE(5), TAP, CRUMBLE(3), JUMP, CRUMBLE(6), TAP, CRUMBLE(3), TAP, END(0)}},
    {"hot_coals",       OVER_CHASM,  5000, .beats = {TAP, CRUMBLE(-1), TAP, GROUND(-2, 0.4), DUCK, GROUND(-2, 0.55), JUMP, AIR_HIGH, CRUMBLE(3), TAP, END(0)}},
    {"murder",          OVER_CHASM,  5400, .beats = {JUMP, SCATTER, STEP(2), TAP, CRUMBLE(0), JUMP, SCATTER, STEP(1), TAP, END(-2)}},

    // Updrafts and rings.
    {"chimney",         OVER_CHASM,  0,    .beats = {JUMP, WIND(6), GROUND(6, 0.5), DUCK, GROUND(6, 0.5), TAP, END(2)}},
    {"hoops",           OVER_CHASM,  0,    .beats = {TAP, GROUND(-1, 0.3), JUMP, RING, AIR(1), RING, GROUND(1, 0.35), TAP, END(-1)}},
    {"slingshot",       OVER_THORNS, 0,    .beats = {TAP, GROUND(-1, 0.3), SPRING(-1), BOOST, RING, DECK(6, 0.3), TAP, ROPE(4, 0.35, -2), JUMP, END(1)}},
    {"thermals",        OVER_CHASM,  2100, .beats = {TAP, PLANK(-2), JUMP, WIND(4), PLANK(4), JUMP, PLANK(7), TAP, END(3)}},
    {"ring_of_thorns",  OVER_THORNS, 2400, .beats = {BRAMBLE, RING, RUN(0.3), JUMP, RING, DECK(3, 0.4), BRAMBLE, RUN(0.25), TAP, END(-1)}},
    {"swoop",           OVER_CHASM,  6000, .beats = {TAP, STEP(-3), JUMP, WIND(4), GROUND(4, 0.35), BRAMBLE, RUN(0.2), TAP, STEP(2), TAP, END(-1)}},
    {"eye_of_needle",   OVER_CHASM,  6300, .beats = {JUMP, AIR_HIGH, PLANK(5), JUMP, RING, DECK(7, 0.3), TAP, GROUND(2, 0.55), DUCK, GROUND(2, 0.4), TAP, END(0)}},

    // Ice.
    {"long_jump",       OVER_CHASM,  0,    .beats = {JUMP, STEP(3), TAP, ICE(1, 0.6), JUMP, GROUND(1, 0.35), TAP, END(-1)}},
    {"floes",           OVER_CHASM,  0,    .beats = {TAP, ICE(-1, 0.5), JUMP, ICE(1, 0.3), DUCK, GROUND(1, 0.65), JUMP, END(3)}},
    {"ski_jump",        OVER_THORNS, 0,    .beats = {TAP, ICE(-2, 0.4), SPRING(-2), BOOST, ROPE(5, 0.35, -2), TAP, GROUND(1, 0.45), TAP, END(-1)}},
    {"thin_ice",        OVER_CHASM,  3000, .beats = {ICE(0, 0.4), JUMP, CRUMBLE(3), TAP, ICE(0, 0.35), TAP, CRUMBLE(-2), JUMP, ICE(0, 0.3), TAP, END(-2)}},
    {"icebreaker",      OVER_THORNS, 7000, .beats = {JUMP, ICE(3, 0.4), BRAMBLE, RUN(0.25), TAP, STEP(1), TAP, GROUND(-1, 0.4), BRAMBLE, RUN(0.2), JUMP, END(2)}},

    // Lifts.
    {"elevator",        OVER_CHASM,  0,    .beats = {TAP, LIFT(-2, 0.4, 2), JUMP, LIFT(2, 0.4, 2), JUMP, AIR_HIGH, PLANK(8), TAP, END(4)}},
    {"see_saw",         OVER_THORNS, 0,    .beats = {JUMP, AIR_HIGH, LIFT(5, 0.4, -2), TAP, LIFT(1, 0.4, 2), JUMP, STEP(5), TAP, END(1)}},
    {"cable_car",       OVER_CHASM,  0,    .beats = {JUMP, LIFT(3, 0.4, 2), JUMP, ROPE(7, 0.4, -3), TAP, GROUND(2, 0.45), TAP, STEP(0), TAP, END(-2)}},
    {"grand_tour",      OVER_CHASM,  8000, .beats = {TAP, LIFT(-2, 0.4, 2), JUMP, GROUND(3, 0.35), BRAMBLE, RUN(0.2), TAP, CRUMBLE(1), JUMP, CROW(4), BOOST, END(3)}},

    // Surges.
    {"storm_front",     OVER_GROUND, 0,    .beats = {RUN(0.8), STRIKE(0.3), JUMP, PLANK(3), TAP, END(0)}, .use = USE_SURGE_START},
    {"thunderclap",     OVER_CHASM,  0,    .beats = {RUN(0.7), BLAZE(0.3), JUMP, END(2)}, .use = USE_SURGE_START},
    {"ground_gives",    OVER_CHASM,  0,    .beats = {RUN(0.6), TAP, CRUMBLE(-1), JUMP, GROUND(2, 0.35), STRIKE(0)}, .use = USE_SURGE_START},
    {"struck_bridge",   OVER_THORNS, 0,    .beats = {RUN(0.6), JUMP, DECK(3, 0.35), STRIKE(0.3), TAP, END(0)}, .use = USE_SURGE_START},
    {"thunder_steps",   OVER_CHASM,  0,    .beats = {STRIKE(0.3), JUMP, CRUMBLE(3), TAP, CRUMBLE(1), TAP, GROUND(-1, 0.35), STRIKE(0)}, .use = USE_SURGE},
    {"landslide",       OVER_CHASM,  0,    .beats = {TAP, CRUMBLE(-1), TAP, CRUMBLE(-3), JUMP, AIR_HIGH, GROUND(2, 0.3), STRIKE(0.3), TAP, END(0)}, .use = USE_SURGE},
    {"firewall",        OVER_CHASM,  0,    .beats = {BLAZE(0.3), TAP, STEP(-2), JUMP, AIR_HIGH, STEP(3), TAP, END(1)}, .use = USE_SURGE},
    {"lightning_rod",   OVER_CHASM,  0,    .beats = {JUMP, ROPE(3, 0.3, 0), STRIKE(0.3), TAP, GROUND(1, 0.45), TAP, END(-1)}, .use = USE_SURGE},
    {"broken_bridge",   OVER_CHASM,  0,    .beats = {JUMP, AIR_HIGH, DECK(5, 0.3), STRIKE(0.3), TAP, CRUMBLE(4), TAP, CRUMBLE(2), TAP, END(0)}, .use = USE_SURGE},
    {"wildfire",        OVER_CHASM,  0,    .beats = {BRAMBLE, RUN(0.25), STRIKE(0.3), TAP, CRUMBLE(-2), JUMP, GROUND(1, 0.35), BRAMBLE, RUN(0.2), TAP, END(-1)}, .use = USE_SURGE},
    {"into_the_clouds", OVER_CHASM,  0,    .beats = {STRIKE(0.3), SPRING(0), BOOST, CRUMBLE(6), TAP, GROUND(3, 0.4), STRIKE(0.3), TAP, END(0)}, .use = USE_SURGE},
    {"storm_crows",     OVER_CHASM,  0,    .beats = {JUMP, CROW(3), BOOST, DECK(6, 0.35), STRIKE(0.3), TAP, CRUMBLE(4), TAP, END(1)}, .use = USE_SURGE},
    {"escape",          OVER_CHASM,  0,    .beats = {STRIKE(0.3), JUMP, AIR(2), END(0)}, .use = USE_SURGE_END},
    {"last_foothold",   OVER_CHASM,  0,    .beats = {JUMP, CRUMBLE(3), JUMP, END(2)}, .use = USE_SURGE_END},

    // Forks.
    {"high_wire",       OVER_ROAD,  0,    .beats = {SPRING(0), BOOST, PLANK(7), JUMP, ROPE(8, 0.6, -1), JUMP, PLANK(7), DROP, END(0)}},
    {"sky_garden",      OVER_ROAD,   0,    .beats = {JUMP, AIR_HIGH, DECK(5, 0.4), SPRING(5), PLANK(8), TAP, DECK(6, 0.35), SPRING(6), PLANK(9), DROP, END(0)}},
    {"gangway",         OVER_ROAD,  0,    .beats = {JUMP, PLANK(3), JUMP, PLANK(6), JUMP, AIR(8), PLANK(8), TAP, PLANK(7), TAP, PLANK(6), DROP, END(0)}},
    {"canopy",          OVER_ROAD,  0,    .beats = {JUMP, AIR_HIGH, PLANK(5), JUMP, PLANK(8), JUMP, DECK(7, 0.35), BRAMBLE, RUN(0.3), DROP, END(0)}},
    {"burrow",          UNDER_ROAD, 300,  .beats = {RUN(0.35), BRAMBLE, BRAMBLE, BRAMBLE, RUN(0.9), END(0)}},
    {"crow_road",       OVER_ROAD,  0,    .beats = {JUMP, AIR_HIGH, PLANK(5), JUMP, CRUMBLE(7), JUMP, CROW(8), PLANK(8), DROP, END(0)}},
    {"loose_tiles",     OVER_ROAD,  0,    .beats = {SPRING(0), BOOST, PLANK(7), JUMP, CRUMBLE(9), TAP, CRUMBLE(8), TAP, CRUMBLE(7), TAP, PLANK(6), DROP, END(0)}},
    {"jet_stream",      OVER_ROAD,  0,    .beats = {JUMP, WIND(7), PLANK(7), JUMP, RING, PLANK(8), TAP, PLANK(7), DROP, END(0)}},
    {"hoop_run",        OVER_ROAD,  0,    .beats = {SPRING(0), BOOST, RING, DECK(7, 0.3), JUMP, RING, DECK(8, 0.3), TAP, PLANK(7), DROP, END(0)}},
    {"ice_cave",        UNDER_ROAD, 0,    .beats = {RUN(0.35), BRAMBLE, ICE(0, 0.5), RING, RUN(0.3), BRAMBLE, RUN(0.3), RING, RUN(0.3), BRAMBLE, RUN(0.3), END(0)}},
    {"cornice",         OVER_ROAD,  0,    .beats = {SPRING(0), BOOST, DECK(7, 0.1), ICE(7, 0.5), JUMP, ICE(8, 0.3), TAP, PLANK(7), DROP, END(0)}},
    {"scaffold",        OVER_ROAD,  0,    .beats = {JUMP, AIR_HIGH, PLANK(5), JUMP, LIFT(7, 0.5, 2), JUMP, LIFT(10, 0.5, -2), TAP, PLANK(6), DROP, END(0)}},
};
// clang-format on

const size_t SIDE_PHRASE_COUNT = COUNT_OF(SIDE_PHRASES);

_Static_assert(COUNT_OF(SIDE_PHRASES) <= MOST_PHRASES, "ViewHistory has room for each");

PhraseTraits side_phrase_traits(size_t index, const GenRequest *request) {
    const Phrase *phrase = &SIDE_PHRASES[index];
    const double end = request->cursor.y + phrase_climb(phrase, request);
    PhraseTraits traits = {phrase->name,
                           phrase->use,
                           phrase->from_metres,
                           .is_fork = phrase_is_fork(phrase),
                           .is_meeting = phrase->floor == OVER_GROUND,
                           .is_misplaced = end < GROUND_LOWEST || end > GROUND_HIGHEST,
                           .may_be_unmet = phrase->floor == OVER_ROAD ? FORK_OPENERS : 0};
    for (const Beat *beat = phrase->beats; beat->kind != BEAT_END; beat++) {
        traits.parts |= PART_BIT(beat->part) & MET_PARTS;
        traits.spends_air_jump |= beat->kind == BEAT_AIR_JUMP;
        traits.presses += beat->kind != BEAT_DROP && beat->kind != BEAT_LAND &&
                          beat->kind != BEAT_BOUNCE && beat->kind != BEAT_RING &&
                          beat->kind != BEAT_RUN;
    }
    // The spring that begins a fork is on its safe road too.
    if (traits.is_meeting)
        traits.met = traits.parts;
    else if (phrase->floor == OVER_ROAD && phrase->beats->part == PART_SPRING)
        traits.met = PART_BIT(PART_SPRING);
    return traits;
}
