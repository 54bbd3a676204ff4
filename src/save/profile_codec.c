#include "save/profile_codec.h"

#include "core/base/memory.h"
#include "core/replay/replay.h"
#include "core/world/pickup.h"
#include "save/checksum.h"

#define LARGEST_TOTAL 1e15

enum {
    NAME_BYTES = 64,
    RULES_BEFORE_FORMAT_3 = 1
};

static const char *const CONDITIONS[] = {[CONDITION_NONE] = "none",
                                         [CONDITION_NO_BUMP] = "no_bump",
                                         [CONDITION_NO_AIR_JUMP] = "no_air_jump",
                                         [CONDITION_NO_DASH] = "no_dash",
                                         [CONDITION_ONE_RUN] = "one_run"};
_Static_assert(COUNT_OF(CONDITIONS) == CONDITION_COUNT,
               "every condition needs a name to be saved by");

static Text take_name(Bytes *bytes) {
    return bytes_take_text(bytes, (size_t)bytes_take(bytes, NAME_BYTES - 1));
}

static Stat take_stat(Bytes *bytes) {
    const Text name = take_name(bytes);
    for (Stat stat = 0; stat < STAT_COUNT; stat++)
        if (text_is(name, stat_name(stat)))
            return stat;
    bytes->failed = true;
    return STAT_METRES;
}

static Condition take_condition(Bytes *bytes) {
    const Text name = take_name(bytes);
    for (Condition condition = 0; condition < CONDITION_COUNT; condition++)
        if (text_is(name, CONDITIONS[condition]))
            return condition;
    bytes->failed = true;
    return CONDITION_NONE;
}

static void put_totals(Buffer *out, const Totals *totals) {
    bytes_put(out, totals->runs);
    bytes_put(out, totals->ticks);
    bytes_put(out, STAT_COUNT);
    for (Stat stat = 0; stat < STAT_COUNT; stat++) {
        bytes_put_string(out, stat_name(stat));
        bytes_put_number(out, totals->stats.of[stat], 0);
    }
}

static void take_totals(Bytes *bytes, Profile *profile) {
    Totals *totals = &profile->totals;
    totals->runs = bytes_take(bytes, UINT64_MAX);
    totals->ticks = bytes_take(bytes, UINT64_MAX);
    for (uint64_t left = bytes_take(bytes, STAT_COUNT); left > 0; left--) {
        const Stat stat = take_stat(bytes);
        totals->stats.of[stat] = fabs(bytes_take_number(bytes, 0, LARGEST_TOTAL));
    }
}

static void put_mission(Buffer *out, uint32_t slot, const Mission *mission) {
    bytes_put(out, slot);
    bytes_put(out, mission->level);
    bytes_put_string(out, stat_name(mission->quest.stat));
    bytes_put_string(out, CONDITIONS[mission->quest.condition]);
    bytes_put(out, mission->quest.target);
    bytes_put(out, mission->quest.progress);
}

static void take_mission(Bytes *bytes, Profile *profile) {
    Mission *mission = &profile->missions[bytes_take(bytes, MISSION_COUNT - 1)];
    Quest *quest = &mission->quest;
    mission->level = (uint32_t)bytes_take(bytes, UINT32_MAX);
    quest->stat = take_stat(bytes);
    quest->condition = take_condition(bytes);
    quest->target = (uint32_t)bytes_take(bytes, UINT32_MAX);
    quest->progress = (uint32_t)bytes_take(bytes, UINT32_MAX);
    bytes->failed |= quest->progress >= quest->target || quest->stat == STAT_BUMPS;
}

static void put_worn(Buffer *out, const EquippedOutfit *worn) {
    bytes_put_string(out, worn->keys[UNLOCK_SCARF]);
    bytes_put_string(out, worn->keys[UNLOCK_TRAIL]);
}

static void take_worn(Bytes *bytes, Profile *profile) {
    bytes_take_string(bytes, profile->worn.keys[UNLOCK_SCARF], OUTFIT_KEY_BYTES);
    bytes_take_string(bytes, profile->worn.keys[UNLOCK_TRAIL], OUTFIT_KEY_BYTES);
}

static void take_runner(Bytes *bytes, Profile *profile) {
    bytes_take_string(bytes, profile->worn.keys[UNLOCK_RUNNER], OUTFIT_KEY_BYTES);
}

static void take_bought(Bytes *bytes, Profile *profile) {
    char key[OUTFIT_KEY_BYTES];
    bytes_take_string(bytes, key, sizeof key);
    const Unlock *unlock = unlock_find(key);
    bytes->failed |= !unlock;
    profile->bought |= unlock ? unlock_bit(unlock) : 0;
}

static void take_spent(Bytes *bytes, Profile *profile) {
    profile->spent = bytes_take(bytes, UINT64_MAX);
}

static void put_streak(Buffer *out, const Streak *streak) {
    bytes_put(out, streak->last_day);
    bytes_put(out, streak->days);
    bytes_put(out, streak->longest);
}

static void take_streak(Bytes *bytes, Profile *profile) {
    profile->streak.last_day = (uint32_t)bytes_take(bytes, INT32_MAX);
    profile->streak.days = (uint32_t)bytes_take(bytes, INT32_MAX);
    profile->streak.longest = (uint32_t)bytes_take(bytes, INT32_MAX);
}

static Character take_character(Bytes *bytes, uint64_t format) {
    Character character = CHARACTER_FOX;
    bytes->failed |= format >= 4 && !character_from_key(take_name(bytes), &character);
    return character;
}

static void put_entry(Buffer *out, const ScoreEntry *entry) {
    bytes_put(out, entry->board.mode);
    bytes_put_string(out, board_views(entry->board));
    bytes_put(out, entry->board.is_nonstandard);
    bytes_put_string(out, entry->seed);
    bytes_put(out, entry->score);
    bytes_put_number(out, entry->metres, 0);
    bytes_put(out, entry->coins);
    bytes_put_signed(out, entry->when);
    bytes_put_string(out, CHARACTERS[entry->board.character].key);
    bytes_put_number(out, entry->farthest, 0);
    bytes_put(out, entry->medal);
}

static ScoreEntry take_entry(Bytes *bytes, uint64_t format) {
    ScoreEntry entry = {.board.mode = (Mode)bytes_take(bytes, MODE_COUNT - 1)};
    const Text views = take_name(bytes);
    entry.board.all_views = text_is(views, "all");
    bytes->failed |= !entry.board.all_views && !view_from_name(views, &entry.board.view);
    entry.board.is_nonstandard = bytes_take(bytes, 1);
    bytes_take_string(bytes, entry.seed, sizeof entry.seed);
    entry.score = bytes_take(bytes, UINT64_MAX);
    entry.metres = fabs(bytes_take_number(bytes, 0, LARGEST_TOTAL));
    entry.coins = (uint32_t)bytes_take(bytes, UINT32_MAX);
    entry.when = bytes_take_signed(bytes, INT64_MAX);
    entry.board.character = take_character(bytes, format);
    entry.farthest = format < 4 ? entry.metres : fabs(bytes_take_number(bytes, 0, LARGEST_TOTAL));
    entry.medal = format < 4 ? MEDAL_NONE : (Medal)bytes_take(bytes, MEDAL_GOLD);
    return entry;
}

static bool has_room(Bytes *bytes, uint32_t count, uint32_t most) {
    bytes->failed |= count >= most;
    return !bytes->failed;
}

// A record that holds a score is followed by the PHYSICS_VERSION that made it. The functions that
// read such records return where that goes, or NULL.

static void put_rules(Buffer *out, uint32_t old_rules) {
    bytes_put(out, old_rules ? old_rules : PHYSICS_VERSION);
}

static void take_rules(Bytes *bytes, uint64_t format, uint32_t *old_rules) {
    const uint64_t rules = format < 3 ? RULES_BEFORE_FORMAT_3 : bytes_take(bytes, UINT32_MAX);
    bytes->failed |= !rules;
    if (old_rules)
        *old_rules = rules == PHYSICS_VERSION ? 0 : (uint32_t)rules;
}

static void put_best(Buffer *out, const ScoreEntry *best) {
    put_entry(out, best);
    put_rules(out, best->board.old_rules);
}

static uint32_t *take_into(Bytes *bytes, uint64_t format, ScoreEntry *list, uint32_t *count,
                           uint32_t most) {
    if (!has_room(bytes, *count, most))
        return NULL;
    ScoreEntry *entry = &list[(*count)++];
    *entry = take_entry(bytes, format);
    return &entry->board.old_rules;
}

static uint32_t *take_best(Bytes *bytes, uint64_t format, Profile *profile) {
    return take_into(bytes, format, profile->bests, &profile->best_count, BESTS_MOST);
}

static uint32_t *take_day(Bytes *bytes, uint64_t format, Profile *profile) {
    return take_into(bytes, format, profile->days, &profile->day_count, DAYS_MOST);
}

static void put_course_best(Buffer *out, const CourseBest *best) {
    bytes_put_fixed(out, best->course, sizeof best->course);
    bytes_put(out, best->is_nonstandard);
    bytes_put(out, best->score);
}

static void take_course_best(Bytes *bytes, Profile *profile) {
    if (!has_room(bytes, profile->course_best_count, COURSE_BESTS_MOST))
        return;
    CourseBest *best = &profile->course_bests[profile->course_best_count++];
    best->course = bytes_take_fixed(bytes, sizeof best->course);
    best->is_nonstandard = bytes_take(bytes, 1);
    best->score = bytes_take(bytes, UINT64_MAX);
}

static void put_replay(Buffer *out, const KeptReplay *replay) {
    put_entry(out, &replay->entry);
    bytes_put_fixed(out, replay->course, sizeof replay->course);
    bytes_put(out, replay->ticks);
    bytes_put(out, replay->bytes);
    bytes_put_string(out, replay->name);
    put_rules(out, replay->entry.board.old_rules);
}

static uint32_t *take_replay(Bytes *bytes, uint64_t format, Profile *profile) {
    if (!has_room(bytes, profile->replays.count, REPLAY_INDEX_ROOM))
        return NULL;
    KeptReplay *replay = &profile->replays.at[profile->replays.count++];
    replay->entry = take_entry(bytes, format);
    replay->course = bytes_take_fixed(bytes, sizeof replay->course);
    replay->ticks = (uint32_t)bytes_take(bytes, UINT32_MAX);
    replay->bytes = (uint32_t)bytes_take(bytes, UINT32_MAX);
    bytes_take_string(bytes, replay->name, sizeof replay->name);
    bytes->failed |= !kept_replay_name_is_sound(replay->name);
    return &replay->entry.board.old_rules;
}

// Only what was changed, so that standard tuning is still standard when the defaults move.
static void put_tuning(Buffer *out, const Tuning *tuning) {
    for (size_t i = 0; i < tuning_key_count(); i++) {
        const TuningKey *key = tuning_key(i);
        for (View view = 0; view < VIEW_COUNT; view++) {
            if (tuning_get(tuning, view, key) == key->defaults[view])
                continue;
            bytes_put(out, strlen(view_name(view)) + 1 + strlen(key->name));
            buffer_print(out, "%s.%s", view_name(view), key->name);
            bytes_put_number(out, tuning_get(tuning, view, key), 0);
        }
    }
    bytes_put_string(out, "");
}

// A key that has gone since, or a value that is now out of range, leaves the default.
static Tuning take_tuning(Bytes *bytes) {
    Tuning tuning = tuning_default();
    Error ignored;
    for (Text key; (key = take_name(bytes)).size;)
        (void)tuning_set(&tuning, key, bytes_take_number(bytes, 0, LARGEST_TOTAL), &ignored);
    return tuning;
}

static void put_adventure(Buffer *out, const SavedAdventure *adventure) {
    bytes_put_string(out, adventure->spec.seed);
    bytes_put(out, adventure->assisted);
    put_tuning(out, &adventure->spec.tuning);
    adventure_save_put(out, &adventure->progress);
    bytes_put_string(out, CHARACTERS[adventure->spec.character].key);
    put_rules(out, adventure->old_rules);
}

static uint32_t *take_adventure(Bytes *bytes, uint64_t format, Profile *profile) {
    if (!has_room(bytes, profile->adventure_count, ADVENTURES_MOST))
        return NULL;
    SavedAdventure *adventure = &profile->adventures[profile->adventure_count++];
    adventure->spec = (CourseSpec){.all_views = true, .mode = MODE_ADVENTURE};
    bytes_take_string(bytes, adventure->spec.seed, sizeof adventure->spec.seed);
    adventure->assisted = bytes_take(bytes, 1);
    adventure->spec.tuning = take_tuning(bytes);
    adventure->progress = adventure_save_take(bytes);
    adventure->spec.character = take_character(bytes, format);
    return &adventure->old_rules;
}

static void put_assists(Buffer *out, const Assists *assists) {
    bytes_put(out, assists->slowdown);
    bytes_put(out, assists->wide_windows);
    bytes_put(out, assists->steering);
    bytes_put(out, assists->zen);
}

// Assists belong to the adventure record before them.
static void take_assists(Bytes *bytes, Profile *profile) {
    bytes->failed |= !profile->adventure_count;
    if (bytes->failed)
        return;
    Assists *assists = &profile->adventures[profile->adventure_count - 1].spec.assists;
    assists->slowdown = (uint8_t)bytes_take(bytes, MOST_SLOWDOWN);
    assists->wide_windows = bytes_take(bytes, 1);
    assists->steering = bytes_take(bytes, 1);
    assists->zen = bytes_take(bytes, 1);
}

static void put_quests(Buffer *out, const QuestBoard *board) {
    bytes_put(out, GENERATOR_VERSION);
    bytes_put(out, board->count);
    for (const Quest *quest = board->quests; quest < board->quests + board->count; quest++) {
        bytes_put_string(out, stat_name(quest->stat));
        bytes_put_string(out, CONDITIONS[quest->condition]);
        bytes_put(out, quest->target);
        bytes_put(out, quest->discount);
    }
}

// Quests belong to the adventure record before them. Those of another generator were proved on
// another course, so they are dropped.
static void take_quests(Bytes *bytes, Profile *profile) {
    bytes->failed |= !profile->adventure_count;
    if (bytes->failed)
        return;
    SavedAdventure *adventure = &profile->adventures[profile->adventure_count - 1];
    QuestBoard *board = &adventure->board;
    const uint64_t generator = bytes_take(bytes, UINT32_MAX);
    board->plaza = adventure->progress.at.plaza;
    board->count = (uint32_t)bytes_take(bytes, QUESTS_OFFERED);
    for (Quest *quest = board->quests; quest < board->quests + board->count; quest++) {
        quest->stat = take_stat(bytes);
        quest->condition = take_condition(bytes);
        quest->target = (uint32_t)bytes_take(bytes, UINT32_MAX);
        quest->discount = (uint32_t)bytes_take(bytes, 100);
        bytes->failed |= quest->stat == STAT_BUMPS || !quest->target;
    }
    if (generator != GENERATOR_VERSION)
        *board = (QuestBoard){0};
}

static void take_tutorial_done(Bytes *bytes, Profile *profile) {
    profile->tutorial_done = bytes_take(bytes, 1);
}

static void take_lessons(Bytes *bytes, Profile *profile) {
    profile->lessons_passed = (uint8_t)bytes_take(bytes, UINT8_MAX);
}

static void take_announced(Bytes *bytes, Profile *profile) {
    profile->announced = (uint32_t)min_of((double)bytes_take(bytes, UINT64_MAX), UINT32_MAX);
}

// A name that is no part here is passed over, since all that it costs is a line of help.
static void take_explained(Bytes *bytes, Profile *profile) {
    const Text name = take_name(bytes);
    const PartKind kind =
        text_is(name, pickup_name(PICKUP_KITE)) ? HELP_KITE : part_from_name(name);
    profile->explained |= kind == PART_NONE ? 0 : PART_BIT(kind);
}

static const struct {
    const char *name;
    void (*take)(Bytes *bytes, Profile *profile);
} RECORDS[] = {
    {"totals", take_totals},   {"mission", take_mission},      {"worn", take_worn},
    {"assists", take_assists}, {"taught", take_tutorial_done}, {"course", take_course_best},
    {"lessons", take_lessons}, {"announced", take_announced},  {"explained", take_explained},
    {"quests", take_quests},   {"runner", take_runner},        {"bought", take_bought},
    {"spent", take_spent},     {"streak", take_streak}};

static const struct {
    const char *name;
    uint32_t *(*take)(Bytes *bytes, uint64_t format, Profile *profile);
} SCORED_RECORDS[] = {
    {"best", take_best}, {"day", take_day}, {"replay", take_replay}, {"adventure", take_adventure}};

static Buffer *record(Buffer *out, const char *name) {
    bytes_put_string(out, name);
    return out;
}

void profile_encode(const Profile *profile, Buffer *out) {
    buffer_print(out, PROFILE_MAGIC);
    bytes_put(out, PROFILE_FORMAT);
    put_totals(record(out, "totals"), &profile->totals);
    put_worn(record(out, "worn"), &profile->worn);
    bytes_put_string(record(out, "runner"), profile->worn.keys[UNLOCK_RUNNER]);
    const Unlocks unlocks = unlocks_all();
    for (const Unlock *unlock = unlocks.at; unlock < unlocks.at + unlocks.count; unlock++)
        if (profile->bought & unlock_bit(unlock))
            bytes_put_string(record(out, "bought"), unlock->key);
    bytes_put(record(out, "spent"), profile->spent);
    put_streak(record(out, "streak"), &profile->streak);
    for (uint32_t i = 0; i < MISSION_COUNT; i++)
        put_mission(record(out, "mission"), i, &profile->missions[i]);
    for (uint32_t i = 0; i < profile->best_count; i++)
        put_best(record(out, "best"), &profile->bests[i]);
    for (uint32_t i = 0; i < profile->day_count; i++)
        put_best(record(out, "day"), &profile->days[i]);
    for (uint32_t i = 0; i < profile->course_best_count; i++)
        put_course_best(record(out, "course"), &profile->course_bests[i]);
    for (uint32_t i = 0; i < profile->replays.count; i++)
        put_replay(record(out, "replay"), &profile->replays.at[i]);
    for (uint32_t i = 0; i < profile->adventure_count; i++) {
        put_adventure(record(out, "adventure"), &profile->adventures[i]);
        put_assists(record(out, "assists"), &profile->adventures[i].spec.assists);
        if (profile->adventures[i].board.plaza)
            put_quests(record(out, "quests"), &profile->adventures[i].board);
    }
    bytes_put(record(out, "taught"), profile->tutorial_done);
    bytes_put(record(out, "lessons"), profile->lessons_passed);
    bytes_put(record(out, "announced"), profile->announced);
    for (PartKind kind = 0; kind < PART_KIND_COUNT; kind++)
        if (profile->explained & PART_BIT(kind))
            bytes_put_string(record(out, "explained"), part_name(kind));
    if (profile->explained & PART_BIT(HELP_KITE))
        bytes_put_string(record(out, "explained"), pickup_name(PICKUP_KITE));
    checksum_put(out);
}

static void take_record(Bytes *bytes, Profile *profile, uint64_t format) {
    const Text name = take_name(bytes);
    for (size_t i = 0; i < COUNT_OF(SCORED_RECORDS); i++) {
        if (text_is(name, SCORED_RECORDS[i].name)) {
            take_rules(bytes, format, SCORED_RECORDS[i].take(bytes, format, profile));
            return;
        }
    }
    for (size_t i = 0; i < COUNT_OF(RECORDS); i++) {
        if (text_is(name, RECORDS[i].name)) {
            RECORDS[i].take(bytes, profile);
            return;
        }
    }
    bytes->failed = true;
}

// Fills in what earlier formats did not store.
static void migrate(Profile *profile, uint64_t format) {
    if (format < 2)
        profile->tutorial_done = profile->totals.runs > 0;
    if (format >= 4)
        return;
    // These looks came with so many lifetime coins, none of which were spent. There were no ranks.
    static const struct {
        const char *key;
        uint32_t coins;
    } EARNED[] = {{"meadow", 150},    {"leaves", 500},     {"frost", 1200},   {"embers", 2500},
                  {"midnight", 5000}, {"starlight", 9000}, {"rainbow", 15000}};
    for (size_t i = 0; i < COUNT_OF(EARNED); i++)
        if (profile_coins(profile) >= EARNED[i].coins)
            profile->bought |= unlock_bit(unlock_find(EARNED[i].key));
    profile->announced = rank_after(0);
}

// The checksum comes before the format, so that a damaged number does not pass for a newer one.
ProfileHealth profile_decode(Profile *profile, Text file) {
    const size_t magic_size = sizeof PROFILE_MAGIC - 1;
    profile_reset(profile);
    if (!checksum_take(&file) || file.size <= magic_size ||
        memcmp(file.at, PROFILE_MAGIC, magic_size) != 0)
        return PROFILE_DAMAGED;
    Bytes bytes = {.rest = {file.at + magic_size, file.size - magic_size}};
    const uint64_t format = bytes_take(&bytes, UINT64_MAX);
    if (format > PROFILE_FORMAT)
        return PROFILE_NEWER;
    while (bytes.rest.size && !bytes.failed)
        take_record(&bytes, profile, format);
    migrate(profile, format);
    if (!bytes.failed)
        return PROFILE_INTACT;
    profile_reset(profile);
    return PROFILE_DAMAGED;
}
