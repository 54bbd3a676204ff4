#include "sound/run_sounds.h"

#include "core/base/memory.h"
#include "core/world/biome.h"
#include "sound/lane_sounds.h"
#include "sound/music.h"
#include "sound/storm_sounds.h"

static Biome biome_of(const Run *run) {
    return biome_dominant(biome_at(run->metres + run->scenery_shift));
}

// Footsteps

#define REACH 0.4 // metres from the middle of the feet

static const Sfx FOOTSTEPS[] = {[FOOTSTEP_WOOD] = SFX_STEP_WOOD,
                                [FOOTSTEP_LEAVES] = SFX_STEP_LEAVES,
                                [FOOTSTEP_STONE] = SFX_STEP_STONE};

static bool is_under(const Box *box, Vec3 feet) {
    return feet.x > box->min.x - REACH && feet.x < box->max.x + REACH &&
           feet.z > box->min.z - REACH && feet.z < box->max.z + REACH && feet.y > box->min.y &&
           feet.y < box->max.y + REACH;
}

Sfx footstep_sfx(const Run *run) {
    static const Sfx OF_SURFACE[] = {[SURFACE_ICE] = SFX_STEP_ICE,
                                     [SURFACE_CRUMBLE] = SFX_STEP_CRUMBLE,
                                     [SURFACE_LIFT] = SFX_STEP_WOOD,
                                     [SURFACE_ROPE] = SFX_NONE};
    if (run->runner.parts.surface != SURFACE_PLAIN)
        return OF_SURFACE[run->runner.parts.surface];
    const Vec3 feet = run->runner.position;
    const Pieces near = course_pieces(run->course, feet.x - REACH, feet.x + REACH);
    for (const Piece *piece = near.at; piece < near.at + near.count; piece++)
        for (const Part *part = piece->parts; part < piece->parts + piece->part_count; part++)
            if (PARTS[part->kind].footstep != FOOTSTEP_GROUND && is_under(&part->box, feet))
                return FOOTSTEPS[PARTS[part->kind].footstep];
    return BIOME_SOUNDS[biome_of(run)]->footsteps[run->runner.view];
}

// Events, weather and mood

#define GALE_SPEED 32.0   // m/s at which the wind is at its strongest
#define HARDEST_FALL 24.0 // m/s
#define THUNDERING_STORM 0.45
#define DISTANT_SHARE 0.25f

enum {
    STREAK_TICKS = TICKS_PER_SECOND,
    STREAK_TURN = 4, // a long streak goes round and round this many of the last notes
    THUNDER_TICKS = 3 * TICKS_PER_SECOND
};

static const Sfx EVENT_SFX[EVENT_COUNT] = {
    [EVENT_JUMP] = SFX_JUMP,
    [EVENT_AIR_JUMP] = SFX_AIR_JUMP,
    [EVENT_DASH] = SFX_DASH,
    [EVENT_SLIDE] = SFX_SLIDE,
    [EVENT_LANE_CHANGE] = SFX_LANE,
    [EVENT_LEDGE_CATCH] = SFX_LEDGE,
    [EVENT_LAND] = SFX_LAND,
    [EVENT_BUMP] = SFX_BUMP,
    [EVENT_COIN] = SFX_COIN,
    [EVENT_DEATH] = SFX_DEATH,
    [EVENT_FINISH] = SFX_FINISH,
    [EVENT_WALL_START] = SFX_WALL,
    [EVENT_WALL_JUMP] = SFX_WALL_JUMP,
    [EVENT_GATE] = SFX_GATE,
    [EVENT_PLAZA] = SFX_PLAZA,
    [EVENT_NEAR_MISS] = SFX_NEAR_MISS,
    [EVENT_POWER_START] = SFX_POWER_START,
    [EVENT_POWER_END] = SFX_POWER_END,
    [EVENT_RESCUE] = SFX_RESCUE,
    [EVENT_QUEST_DONE] = SFX_QUEST_DONE,
    [EVENT_PURCHASE] = SFX_PURCHASE,
    [EVENT_SPRING] = SFX_SPRING,
    [EVENT_ROPE_START] = SFX_ROPE_START,
    [EVENT_ROPE_END] = SFX_ROPE_END,
    [EVENT_SMASH] = SFX_BRAMBLE_BURST,
    [EVENT_BOUNCE] = SFX_BOUNCE,
    [EVENT_RING] = SFX_RING,
    [EVENT_GLIDE] = SFX_GLIDE,
    [EVENT_CRUMBLE] = SFX_CRUMBLE,
    [EVENT_BOOST] = SFX_BOOST,
};

static const Sfx DEATH_SFX[DEATH_COUNT] = {[DEATH_SPIKES] = SFX_SPIKES,
                                           [DEATH_FALL] = SFX_FALL,
                                           [DEATH_STORM] = SFX_THUNDER,
                                           [DEATH_CRASH] = SFX_CRASH,
                                           [DEATH_CRUSH] = SFX_CRUSH};

// Semitones above C, up the pentatonic scale.
static const float STREAK[] = {0, 2, 4, 7, 9, 12, 14, 16, 19, 16, 14};

// The share of the way from the first speed to the top one at which each layer comes in.
static const double LAYER_SHARES[MUSIC_LAYERS] = {
    [MUSIC_PULSE] = 0.05, [MUSIC_DRIVE] = 0.2, [MUSIC_FLIGHT] = 0.5};

static bool happened(const Run *run, Event event) {
    return run->events & EVENT_BIT(event);
}

// High notes sound louder, so they are played softer.
static SfxParams transposed(float semitones) {
    return (SfxParams){.level = 1 - semitones / 50, .semitones = semitones};
}

static void add_coin_sounds(RunSounds *run_sounds, const Run *run, SoundState *sound_state) {
    if (!happened(run, EVENT_COIN)) {
        run_sounds->streak_ticks -= run_sounds->streak_ticks > 0;
        return;
    }
    run_sounds->streak = run_sounds->streak_ticks ? run_sounds->streak + 1 : 0;
    run_sounds->streak -= run_sounds->streak == COUNT_OF(STREAK) ? STREAK_TURN : 0;
    run_sounds->streak_ticks = STREAK_TICKS;
    sound_state->pending_sfx[SFX_COIN] = transposed(STREAK[run_sounds->streak]);
}

static float wall_pan(const Runner *runner) {
    return runner->state == STATE_WALL_RUN ? 0.55f * (float)runner->wall.side : 0;
}

static void add_foot_sounds(RunSounds *run_sounds, const Run *run, bool stepped,
                            SoundState *sound_state) {
    const Runner *runner = &run->runner;
    const bool landed = happened(run, EVENT_LAND);
    if (runner_is_on_rope(runner)) {
        // The rope's twang is the sound of that landing.
        sound_state->pending_sfx[SFX_LAND].level = 0;
    } else if (landed) {
        const float force = (float)clamp(-run->previous.velocity.y / HARDEST_FALL, 0.15, 1);
        sound_state->pending_sfx[SFX_LAND] =
            (SfxParams){.level = force, .semitones = 4 - 6 * force};
    }
    if ((landed || (stepped && run->result == RESULT_RUNNING)) && !runner_is_on_rope(runner)) {
        run_sounds->left_foot = !run_sounds->left_foot;
        // The hare bounds, and comes down on both feet.
        const bool bounds = course_spec_character(course_spec(run->course)) == CHARACTER_HARE;
        const float side = bounds ? 0 : run_sounds->left_foot ? -1 : 1;
        sound_state->pending_sfx[footstep_sfx(run)] =
            (SfxParams){landed || bounds ? 1.4f : 1, 0.6f * side, 0.12f * side + wall_pan(runner)};
    }
    if (happened(run, EVENT_LANE_CHANGE))
        sound_state->pending_sfx[SFX_LANE].pan = runner->lane > run->previous.lane ? 0.5f : -0.5f;
    if (happened(run, EVENT_WALL_START))
        sound_state->pending_sfx[SFX_WALL].pan = wall_pan(runner);
}

static void add_ambience(RunSounds *run_sounds, const Run *run, SoundState *sound_state) {
    const Runner *runner = &run->runner;
    const bool running = run->result == RESULT_RUNNING;
    const Vec3 moved = vec_sub(runner->position, run->previous.position);
    const double speed = vec_length(moved) * TICKS_PER_SECOND;
    const bool slides =
        runner->state == STATE_SLIDE && runner->grounded && !runner_is_on_rope(runner);
    const float scrape = slides ? 1 : 0.55f * (float)(runner->state == STATE_WALL_RUN);
    sound_state->ambience[AMBIENT_WIND] =
        (AmbientGoal){(float)clamp(speed / GALE_SPEED, 0.1, 1), 0};
    sound_state->ambience[AMBIENT_SCRAPE] = (AmbientGoal){running ? scrape : 0, wall_pan(runner)};
    sound_state->ambience[AMBIENT_STORM] = (AmbientGoal){running ? (float)run->storm : 0, 0};

    run_sounds->thunder_ticks -= run_sounds->thunder_ticks > 0;
    if (running && run->storm > THUNDERING_STORM && !run_sounds->thunder_ticks) {
        sound_state->pending_sfx[SFX_THUNDER] = (SfxParams){.level = (float)run->storm};
        run_sounds->thunder_ticks = THUNDER_TICKS;
    }
}

// Parts

#define SWIFTEST_LIFT 5.0  // m/s at which its winch is at its loudest
#define RATCHET_METRES 0.3 // between two clicks
#define MOST_CLICKS 14.0   // a second

// Semitones that keep both C and G in the pentatonic scale.
static const float CHAIN[] = {0, 2, 7, 9, 12};

// Launches and rings climb a scale for as long as the feet touch no plain ground or wall.
static void add_chain_sounds(RunSounds *run_sounds, const Run *run, SoundState *sound_state) {
    static const Sfx LINKS[] = {SFX_SPRING, SFX_BOUNCE, SFX_RING};
    const Runner *runner = &run->runner;
    bool links = false;
    for (size_t i = 0; i < COUNT_OF(LINKS); i++) {
        SfxParams *params = &sound_state->pending_sfx[LINKS[i]];
        if (params->level > 0) {
            *params = transposed(CHAIN[run_sounds->chain]);
            links = true;
        }
    }
    run_sounds->chain += links && run_sounds->chain + 1 < COUNT_OF(CHAIN);
    if ((runner->grounded && runner->parts.surface == SURFACE_PLAIN) ||
        runner->state == STATE_WALL_RUN)
        run_sounds->chain = 0;
    // A launch that is held from its first tick has no event for its boost.
    if ((happened(run, EVENT_SPRING) || happened(run, EVENT_BOUNCE)) && runner->parts.boosted)
        sound_play(sound_state, SFX_BOOST);
}

static void add_part_sounds(const Run *run, SoundState *sound_state) {
    const PartMark *crow = run_fresh_mark(run, ZONE_CROW);
    const bool in_bramble = run_fresh_mark(run, ZONE_BRAMBLE), bumped = happened(run, EVENT_BUMP);
    if (crow && crow->broken) {
        sound_play(sound_state, bumped ? SFX_CAW : SFX_CROW_SCATTER);
        if (!in_bramble)
            sound_state->pending_sfx[SFX_BRAMBLE_BURST].level = 0;
    }
    if (in_bramble && bumped)
        sound_play(sound_state, SFX_BRAMBLE_SNAG);
    if (run->runner.parts.crumble && !run->previous.parts.crumble)
        sound_play(sound_state, SFX_CREAK);
}

static void add_part_ambience(RunSounds *run_sounds, const Run *run, SoundState *sound_state) {
    if (run->result != RESULT_RUNNING || run->scripted_move.kind)
        return;
    const Runner *runner = &run->runner;
    const Surface surface = runner->parts.surface;
    const float haste = (float)min_of(sqrt(vec_length(runner->velocity) / GALE_SPEED), 1);
    const double hoist = surface == SURFACE_LIFT ? vec_length(runner->parts.carry) : 0;
    AmbientGoal *goals = sound_state->ambience;
    goals[AMBIENT_ROPE].strength = surface == SURFACE_ROPE ? haste : 0;
    goals[AMBIENT_ICE].strength = surface == SURFACE_ICE ? haste : 0;
    goals[AMBIENT_SAIL].strength = runner->state == STATE_GLIDE ? fmaxf(haste, 0.6f) : 0;
    goals[AMBIENT_LIFT].strength = (float)min_of(sqrt(hoist / SWIFTEST_LIFT), 1);
    run_sounds->winched += min_of(hoist, MOST_CLICKS * RATCHET_METRES) * TICK_SECONDS;
    if (run_sounds->winched >= RATCHET_METRES) {
        run_sounds->winched -= RATCHET_METRES;
        sound_play(sound_state, SFX_RATCHET);
    }
}

// Flow and the kite

// By the multiplier. Like CHAIN's, these keep to the pentatonic scale.
static const float FEAT_SEMITONES[MOST_MULTIPLIER] = {-12, -10, -5, -3, 0, 2, 7, 9};

static void add_feat_sounds(const Run *run, SoundState *sound_state) {
    if (run->result != RESULT_RUNNING || !run->flow.feat)
        return;
    if (run->flow.feat == FEAT_HARD_ROAD) // the end of a surge has a fanfare of its own
        sound_play(sound_state, SFX_GREAT_FEAT);
    else
        sound_state->pending_sfx[SFX_FEAT] = transposed(FEAT_SEMITONES[run_multiplier(run) - 1]);
}

// The cloth flaps harder in a climb.
static void add_kite_sounds(const Run *run, SoundState *sound_state) {
    if (run->result != RESULT_RUNNING || run->scripted_move.kind != SCRIPTED_KITE)
        return;
    sound_state->ambience[AMBIENT_SAIL].strength =
        (float)clamp(0.65 + 0.04 * run->runner.velocity.y, 0.3, 1);
    if (run->scripted_move.tick == 0) {
        sound_state->pending_sfx[SFX_POWER_START].level = 0;
        sound_play(sound_state, SFX_KITE);
    }
}

// The whole tick

static Mood mood_of(const Run *run) {
    if (run->adventure.in_plaza || run->scripted_move.kind == SCRIPTED_PLAZA_IN)
        return (Mood){.theme = THEME_PLAZA, .layer = MUSIC_TUNE};
    Mood mood = {.theme = (int)biome_of(run), .layer = MUSIC_STILL};
    mood.flow = (float)flow_share(&run->flow);
    const double share = run->metres / run_tuning(run)->speed_distance;
    if (run->tick > 0 && run->result == RESULT_RUNNING)
        while (mood.layer < MUSIC_FLIGHT && share >= LAYER_SHARES[mood.layer + 1])
            mood.layer++;
    return mood;
}

static void merge_into(const SoundState *now, float share, SoundState *sound_state) {
    for (Sfx sfx = 0; sfx < SFX_COUNT; sfx++) {
        if (now->pending_sfx[sfx].level > 0) {
            sound_state->pending_sfx[sfx] = now->pending_sfx[sfx];
            sound_state->pending_sfx[sfx].level *= share;
        }
    }
    for (AmbientLoop loop = 0; loop < AMBIENT_COUNT; loop++)
        sound_state->ambience[loop] =
            (AmbientGoal){now->ambience[loop].strength * share, now->ambience[loop].pan};
    sound_state->mood = now->mood;
    sound_state->age = 0;
}

void run_sounds_tick(RunSounds *run_sounds, const Run *run, bool stepped, SoundState *sound_state) {
    SoundState now = {.mood = mood_of(run)};
    for (Event event = 0; event < EVENT_COUNT; event++)
        if (happened(run, event))
            sound_play(&now, EVENT_SFX[event]);
    if (happened(run, EVENT_DEATH))
        sound_play(&now, DEATH_SFX[run->runner.death]);
    add_coin_sounds(run_sounds, run, &now);
    add_foot_sounds(run_sounds, run, stepped, &now);
    add_chain_sounds(run_sounds, run, &now);
    add_part_sounds(run, &now);
    add_ambience(run_sounds, run, &now);
    add_part_ambience(run_sounds, run, &now);
    add_feat_sounds(run, &now);
    add_kite_sounds(run, &now);
    lane_sounds_add(run, &now);
    storm_sounds_add(run, &now);
    merge_into(&now, run_sounds->distant ? DISTANT_SHARE : 1, sound_state);
}
