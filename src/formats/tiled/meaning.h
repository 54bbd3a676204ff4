// What a map's maker meant by a class, a name or a property.
#pragma once

#include "core/world/part.h"
#include "formats/tiled/document.h"
#include "formats/tiled/hints.h"

// A PartKind, or one of these.
typedef uint8_t Role;

enum {
    ROLE_NONE = PART_NONE,
    ROLE_COIN = PART_KIND_COUNT,
    ROLE_START,
    ROLE_FINISH,
    ROLE_SCENERY,
    ROLE_UNSUPPORTED, // it matters to play, and the game has nothing like it
    ROLE_COUNT
};

// From the least sure.
typedef enum {
    SURE_NOT,
    SURE_IF_ALONE, // a convention that is followed only for want of anything better
    SURE_BY_WORD,
    SURE_BY_COLLISION, // a word such as `collides`, which is said of what cannot be seen
    SURE_BY_CLASS,     // one of ours
    SURE_BY_USER
} Sureness;

typedef struct {
    Role role;
    uint8_t sure;        // a Sureness
    uint8_t rank;        // of conventions: the lowest wins
    bool is_property;    // so its absence says something too
    bool moves;          // it has a speed or a path
    bool says_ground;    // some word of it does, whichever has won
    bool is_slope;       // by its name
    bool is_platform;    // by its name
    const char *label;   // the word that says so, or else what it is called; may be NULL
    const char *unknown; // a name or class of it that says more than that it is ground, or NULL
} Meaning;

// The user's --class hints.
typedef struct {
    struct {
        char name[MOST_WORD_BYTES + 1];
        Role role;
        bool is_used;
    } at[TILED_MAX_NAMES];
    size_t count;
} ClassHints;

bool class_hints_read(ClassHints *hints, const TiledHints *given, Error *error);

// Fails if a hint has matched nothing.
bool class_hints_check(const ClassHints *hints, Error *error);

const char *role_class(Role role);

// Whether a class can name this kind of part.
bool part_has_class(PartKind kind);

// The custom property of a layer or group whose objects never become tiles, and so replace none.
#define OFF_GRID_PROPERTY "off_grid"

// The custom properties of a lift or a crow, in the order of path_numbers().
enum {
    PATH_PROPERTY_COUNT = 4
};

extern const char *const PATH_PROPERTIES[PATH_PROPERTY_COUNT];

typedef struct {
    double *at[PATH_PROPERTY_COUNT];
} PathNumbers;

static inline PathNumbers path_numbers(MoverPath *path) {
    return (PathNumbers){{&path->travel.x, &path->travel.y, &path->period, &path->phase}};
}

typedef enum {
    SUBJECT_LAYER,
    SUBJECT_OBJECT,
    SUBJECT_TILE
} Subject;

// By its class, its name or its picture's, and its properties.
Meaning meaning_of(const cJSON *node, Subject subject, ClassHints *hints);

// Before Tiled 1.2, JSON had `list` as an object with the names as its keys.
Meaning meaning_of_properties(const cJSON *list, ClassHints *hints);

// The surer of two, or of two conventions the one that comes first.
Meaning meaning_best(Meaning first, Meaning second);

static inline bool meaning_is_guess(Meaning meaning) {
    return meaning.sure < SURE_BY_CLASS;
}

static inline bool role_is_ground(Role role) {
    return role < PART_KIND_COUNT && role != PART_NONE && !part_is_zone((PartKind)role) &&
           part_is_solid((PartKind)role);
}

// The conventions, for the manual's sake: the words of each row, or NULL after the last.
const char *convention_words(size_t row);

// For a picture or a template.
Meaning meaning_of_file(const char *path, ClassHints *hints);
