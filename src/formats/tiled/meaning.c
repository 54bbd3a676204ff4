#include "formats/tiled/meaning.h"

#include <string.h>

#include "core/base/memory.h"

// The words that makers use, in the singular. The first row that has a word of a name wins. A word
// with a ! counts only by itself, or among FILLERS. docs/tiled.md lists them.
// clang-format off
static const struct {
    Role role;
    Sureness sure;
    const char *words;
} CONVENTIONS[] = {
    {ROLE_SCENERY, SURE_BY_WORD, "background bg backdrop !back decor decoration deco detail scenery graphic sky parallax "
                                 "shadow shading !light particle camera navigation prop sign torch nocollision noncollidable nonsolid"},
    {ROLE_UNSUPPORTED, SURE_BY_WORD, "enemy enemie monster boss npc patrol saw moving elevator ladder climb climbable "
                                     "water liquid teleport teleporter checkpoint reset resetpoint respawn key chest potion powerup"},
    {PART_SPIKES_UP, SURE_BY_WORD, "spike thorn lava acid hazard danger damage damaging harmful lethal hurt deadly death !dead kill killer killing "
                                   "killzone deathzone trap bomb abyss !fire !pit"},
    {PART_ONE_WAY, SURE_BY_WORD, "oneway jumpthrough passthrough dropthrough semisolid"},
    {PART_SPRING, SURE_BY_WORD, "!spring trampoline springboard jumppad bouncepad bouncer"},
    {ROLE_START, SURE_BY_WORD, "player hero !start !begin !spawn spawnpoint startpoint"},
    {PART_EXIT, SURE_BY_WORD, "exit goal finish flag flagpole nextlevel victory !end !final !win"},
    {ROLE_COIN, SURE_BY_WORD, "coin gem fruit diamond jewel collectible collectable pickup !item !star !gold !silver"},
    {PART_SOLID, SURE_BY_COLLISION, "collision collide collider collidable solid blocked hitbox physic bodytype "
                                    "!bound boundary boundarie !limit"},
    {PART_SOLID, SURE_BY_WORD, "ground floor terrain platform wall block brick pipe crate bridge slope ramp !land"},
    {PART_EXIT, SURE_IF_ALONE, "door portal gate"},
    {PART_SOLID, SURE_IF_ALONE, "obstacle foreground fg"},
    {ROLE_UNSUPPORTED, SURE_BY_WORD, "sensor"},
};
// clang-format on

static const char FILLERS[] = "level stage game map world layer tile object entity point pos "
                              "position zone area line trigger is";
// These say nothing more of ground than where it is or what it is made of.
static const char OF_PLAIN_GROUND[] =
    "left right top bottom upper lower main static invisible has stone rock grass dirt wood";
static const char MOTION[] = "speed velocity amplitude path";
static const char SLOPES[] = "slope ramp hill";

// The value of a property with one of these names is read as a class is.
static const char CLASS_PROPERTIES[] = "type kind class role tag category";

const char *convention_words(size_t row) {
    return row < COUNT_OF(CONVENTIONS) ? CONVENTIONS[row].words : NULL;
}

// Our classes

static const struct {
    const char *name;
    Role role;
} MARKERS[] = {{"coin", ROLE_COIN}, {"start", ROLE_START}, {"finish", ROLE_FINISH}};

const char *const PATH_PROPERTIES[PATH_PROPERTY_COUNT] = {"travel_x", "travel_y", "period",
                                                          "phase"};

// An East Asian keyboard types ASCII in its full-width forms: U+FF01 to U+FF5E, and U+3000 for a
// space. Returns 0 at the end.
static int next_character(const char **at) {
    const uint8_t *bytes = (const uint8_t *)*at;
    const bool is_long = (bytes[0] & 0xf0) == 0xe0 && bytes[1] && bytes[2];
    const int code =
        is_long ? (bytes[0] & 0xf) << 12 | (bytes[1] & 0x3f) << 6 | (bytes[2] & 0x3f) : bytes[0];
    *at += is_long ? 3 : code != 0;
    return code == 0x3000 ? ' ' : code >= 0xff01 && code <= 0xff5e ? code - 0xff01 + '!' : code;
}

static bool is_capital(int code) {
    return code >= 'A' && code <= 'Z';
}

// Skips separators, and returns the next letter in lower case, or 0 at the end.
static int next_letter(const char **at) {
    int letter;
    do
        letter = next_character(at);
    while (letter == ' ' || letter == '_' || letter == '-' || letter == '.');
    return is_capital(letter) ? letter - 'A' + 'a' : letter;
}

static bool is_class(const char *name, const char *ours) {
    for (int letter; (letter = next_letter(&ours));)
        if (next_letter(&name) != letter)
            return false;
    const int more = next_letter(&name);
    return !more || (more == 's' && !next_letter(&name));
}

bool part_has_class(PartKind kind) {
    return part_is_tile(kind) || part_is_zone(kind) || part_is_marker(kind) || kind == PART_BOX ||
           part_can_slant(kind) || kind == PART_HAZARD;
}

// ROLE_NONE for a class that is not ours. `ramp_up`, `Ramp Up` and `RampUp` are alike, and so are
// `coin` and `coins`.
static Role role_of_class(const char *name) {
    for (PartKind kind = PART_NONE + 1; kind < PART_KIND_COUNT && name[0]; kind++)
        if (part_has_class(kind) && is_class(name, part_name(kind)))
            return (Role)kind;
    for (size_t i = 0; i < COUNT_OF(MARKERS); i++)
        if (is_class(name, MARKERS[i].name))
            return MARKERS[i].role;
    return ROLE_NONE;
}

const char *role_class(Role role) {
    for (size_t i = 0; i < COUNT_OF(MARKERS); i++)
        if (MARKERS[i].role == role)
            return MARKERS[i].name;
    return role < PART_KIND_COUNT ? part_name((PartKind)role) : "scenery";
}

// The user's hints

bool class_hints_read(ClassHints *hints, const TiledHints *given, Error *error) {
    for (; hints->count < given->class_count; hints->count++) {
        const char *hint = given->classes[hints->count], *sign = strrchr(hint, '=');
        const Text name = text_trim((Text){hint, sign ? (size_t)(sign - hint) : 0});
        if (!sign || !name.size || name.size > MOST_WORD_BYTES)
            return error_set(error, 0,
                             "--class: expected NAME=KIND, with a name of up to %d bytes, not '%s'",
                             MOST_WORD_BYTES, text_quote(text_of(hint)).string);
        const Role role = is_class(sign + 1, "scenery") ? ROLE_SCENERY : role_of_class(sign + 1);
        if (!role)
            return error_set(
                error, 0,
                "--class: unknown kind '%s': expected solid, one_way, spike, hazard, coin, start, "
                "exit, scenery, or a part such as spring or lift",
                text_quote(text_of(sign + 1)).string);
        memcpy(hints->at[hints->count].name, name.at, name.size);
        hints->at[hints->count].role = role;
    }
    return true;
}

bool class_hints_check(const ClassHints *hints, Error *error) {
    for (size_t i = 0; i < hints->count; i++)
        if (!hints->at[i].is_used)
            return error_set(error, 0,
                             "--class: no class, layer, object or property is called '%s'",
                             text_quote(text_of(hints->at[i].name)).string);
    return true;
}

// The last hint for a name wins.
static Meaning hinted(ClassHints *hints, const char *name) {
    Meaning meaning = {0};
    for (size_t i = 0; i < hints->count && name[0]; i++) {
        if (!is_class(name, hints->at[i].name))
            continue;
        hints->at[i].is_used = true;
        meaning = (Meaning){hints->at[i].role, SURE_BY_USER, .label = name};
    }
    return meaning;
}

// Conventions

enum {
    MOST_WORDS = 8
};

// In lower case.
typedef struct {
    char at[MOST_WORDS][MOST_WORD_BYTES + 1];
    size_t count;
} Words;

// "enemy_Spawn2" and "EnemySpawn" are each two words.
static Words words_of(const char *name) {
    Words words = {0};
    size_t size = 0;
    name = as_word(name);
    for (int code, before = 0; (code = next_character(&name)); before = code) {
        const bool is_letter = is_capital(code) || (code >= 'a' && code <= 'z') || code > 0x7f;
        if (!is_letter || (is_capital(code) && !is_capital(before)))
            size = 0;
        if (!is_letter || (!size && words.count == MOST_WORDS))
            continue;
        words.count += !size;
        words.at[words.count - 1][size++] = (char)(is_capital(code) ? code - 'A' + 'a'
                                                   : code > 0x7f    ? '?'
                                                                    : code);
    }
    return words;
}

// Whether `first` and then `second`, perhaps with the ending of a plural, are in a list. The words
// with a ! are in it only if `is_alone`.
static bool is_listed(const char *list, const char *first, const char *second, bool is_alone) {
    char joined[2 * MOST_WORD_BYTES + 1];
    const size_t size = strlen(first) + strlen(second);
    memcpy(joined, first, strlen(first) + 1);
    memcpy(joined + strlen(first), second, strlen(second) + 1);
    for (Text rest = text_of(list), word; (word = text_take_word(&rest)).size;) {
        if (word.at[0] == '!' && is_alone)
            word = (Text){word.at + 1, word.size - 1};
        if ((size == word.size || (size == word.size + 1 && joined[word.size] == 's')) &&
            memcmp(joined, word.at, word.size) == 0)
            return true;
    }
    return false;
}

static bool has_word(const Words *words, const char *list) {
    size_t others = 0;
    for (size_t i = 0; i < words->count; i++)
        others += !is_listed(FILLERS, words->at[i], "", false);
    for (size_t i = 0; i < words->count; i++)
        if (is_listed(list, words->at[i], "", others == 1) ||
            (i && is_listed(list, words->at[i - 1], words->at[i], false)))
            return true;
    return false;
}

static bool is_word_of_ground(const Words *words, size_t i) {
    const char *word = words->at[i];
    bool is_known =
        is_listed(FILLERS, word, "", false) || is_listed(OF_PLAIN_GROUND, word, "", false);
    for (size_t row = 0; row < COUNT_OF(CONVENTIONS); row++) {
        const char *list = CONVENTIONS[row].words;
        if (role_is_ground(CONVENTIONS[row].role) && CONVENTIONS[row].sure > SURE_IF_ALONE)
            is_known |= is_listed(list, word, "", true) ||
                        (i && is_listed(list, words->at[i - 1], word, false)) ||
                        (i + 1 < words->count && is_listed(list, word, words->at[i + 1], false));
    }
    return is_known;
}

static Meaning guess(const char *name) {
    const Words words = words_of(name);
    Meaning meaning = {.is_slope = has_word(&words, SLOPES),
                       .is_platform = has_word(&words, "platform"),
                       .label = name[0] ? name : NULL};
    for (size_t row = 0; row < COUNT_OF(CONVENTIONS) && words.count; row++) {
        if (!has_word(&words, CONVENTIONS[row].words))
            continue;
        meaning.says_ground |=
            role_is_ground(CONVENTIONS[row].role) && CONVENTIONS[row].sure > SURE_IF_ALONE;
        if (meaning.role)
            continue;
        meaning.role = CONVENTIONS[row].role;
        meaning.sure = (uint8_t)CONVENTIONS[row].sure;
        meaning.rank = (uint8_t)row;
    }
    for (size_t i = 0; i < words.count; i++)
        if (!is_word_of_ground(&words, i))
            meaning.unknown = name;
    return meaning;
}

Meaning meaning_best(Meaning first, Meaning second) {
    const bool are_guesses = meaning_is_guess(first) && meaning_is_guess(second);
    const bool is_second = are_guesses && first.role && second.role ? second.rank < first.rank
                                                                    : second.sure > first.sure;
    Meaning best = is_second ? second : first;
    best.label = best.label ? best.label : second.label;
    best.unknown = second.unknown ? second.unknown : first.unknown;
    best.says_ground = first.says_ground || second.says_ground;
    best.moves = first.moves || second.moves;
    best.is_slope = first.is_slope || second.is_slope;
    return best;
}

// A property says something if it is true, or empty as a tag is. A number does too if the name is
// one word, as in `damage = 10`. `collides = false` makes scenery.
static Meaning meaning_of_property(const char *name, const cJSON *value, ClassHints *hints) {
    const Words words = words_of(name);
    const char *string = cJSON_IsString(value) ? as_word(value->valuestring) : NULL;
    if (string && words.count == 1 && has_word(&words, CLASS_PROPERTIES))
        return meaning_best(hinted(hints, string), guess(string));
    const Text text = text_of(string ? string : "?");
    const bool is_false = cJSON_IsFalse(value) || text_is(text, "false") || text_is(text, "0") ||
                          (cJSON_IsNumber(value) && value->valuedouble == 0);
    const bool is_number =
        cJSON_IsNumber(value) || (text.size && text.at[0] >= '0' && text.at[0] <= '9');
    const bool is_true = cJSON_IsTrue(value) || !text.size || text_is(text, "true") ||
                         text_is(text, "static") || (is_number && words.count == 1);
    const Meaning given = hinted(hints, name);
    Meaning meaning = meaning_best(given, guess(name));
    if (is_false && meaning.sure == SURE_BY_COLLISION)
        meaning = (Meaning){ROLE_SCENERY, SURE_BY_WORD, COUNT_OF(CONVENTIONS), .label = name};
    else if (is_false || !meaning.role || (!is_true && !given.role))
        meaning = (Meaning){0};
    meaning.is_property = true;
    meaning.unknown = NULL;
    meaning.moves = !is_false && (has_word(&words, MOTION) || text_is(text, "dynamic"));
    return meaning;
}

Meaning meaning_of_properties(const cJSON *list, ClassHints *hints) {
    Meaning meaning = {0}, look = {0};
    bool collides = false;
    size_t count = 0;
    for (const cJSON *item = list ? list->child : NULL; item && count++ < MOST_FIELDS;
         item = item->next) {
        const char *name = item->string ? item->string : field_text(item, "name");
        const Meaning next =
            meaning_of_property(as_word(name), item->string ? item : field(item, "value"), hints);
        const bool is_look = next.role == ROLE_SCENERY && meaning_is_guess(next);
        Meaning *best = is_look ? &look : &meaning;
        *best = meaning_best(*best, next);
        collides |= next.sure == SURE_BY_COLLISION;
    }
    // What collides is no scenery, whatever else it does, such as cast a shadow.
    return collides ? meaning : meaning_best(meaning, look);
}

// A file's name is often that of a material, so it says nothing of ground or scenery.
Meaning meaning_of_file(const char *path, ClassHints *hints) {
    const char *name = strrchr(path, '/') ? strrchr(path, '/') + 1 : path;
    char stem[MOST_WORD_BYTES + 1] = "";
    memcpy(stem, as_word(name), strcspn(as_word(name), "."));
    Meaning meaning =
        meaning_best(meaning_best(hinted(hints, name), hinted(hints, stem)), guess(stem));
    if (meaning_is_guess(meaning) && (meaning.role == PART_SOLID || meaning.role == ROLE_SCENERY))
        meaning = (Meaning){.is_slope = meaning.is_slope};
    meaning.label = meaning.role ? name : NULL;
    meaning.unknown = NULL;
    return meaning;
}

// `box`, `exit` and the like are words of other games too, and are ours only on an object. Rope and
// Ice are common names of scenery, so only a class, never a name, makes such a part.
static Meaning own_meaning(const char *word, Subject subject, bool is_name) {
    const Role role = role_of_class(word);
    const bool is_ours_by_name =
        role == PART_ONE_WAY || role <= PART_SPIKES_FACING || role >= ROLE_COIN;
    const bool has_tile = role >= ROLE_COIN || part_is_tile((PartKind)role);
    return role && (is_name ? is_ours_by_name : has_tile || subject == SUBJECT_OBJECT)
               ? (Meaning){role, SURE_BY_CLASS, .label = word}
               : (Meaning){0};
}

Meaning meaning_of(const cJSON *node, Subject subject, ClassHints *hints) {
    const char *class =
        subject == SUBJECT_LAYER ? as_word(field_text(node, "class")) : field_class(node);
    const char *name = as_word(field_text(node, "name"));
    Meaning meaning = meaning_best(hinted(hints, name), hinted(hints, class));
    meaning = meaning_best(meaning, own_meaning(class, subject, false));
    if (subject == SUBJECT_OBJECT && !class[0])
        meaning = meaning_best(meaning, own_meaning(name, subject, true));
    meaning = meaning_best(meaning_best(meaning, guess(class)), guess(name));
    const Meaning properties = meaning_of_properties(field(node, "properties"), hints);
    meaning = meaning_best(meaning, properties);
    if (subject == SUBJECT_TILE)
        return meaning_best(meaning, meaning_of_file(field_picture(node), hints));
    if (meaning.role != PART_SOLID || !meaning_is_guess(meaning))
        return meaning;
    // One class often covers things that the game tells apart by name, so the report gives that.
    meaning.label = subject == SUBJECT_OBJECT && name[0] ? name : meaning.label;
    return properties.role == ROLE_SCENERY ? properties : meaning;
}
