// One of Tiled's files as a tree. XML is given the shape of Tiled's JSON, so one reader serves
// both.
#pragma once

#include <cJSON.h>
#include <stddef.h>

#include "core/base/error.h"
#include "core/base/text.h"

// Limits on what one map may ask for, together with every file that it names. Far above real use.

enum {
    TILED_MAX_BYTES = 32 << 20,
    TILED_MAX_FILES = 1024,
    TILED_MAX_VALUES = 4 << 20, // of JSON, or elements and attributes of XML
    TILED_MAX_CELLS = 16 << 20, // once decompressed
    TILED_MAX_DEPTH = 64        // of groups in groups
};

typedef enum {
    SPEND_BYTES,
    SPEND_FILES,
    SPEND_VALUES,
    SPEND_CELLS,
    SPEND_COUNT
} Spending;

// A zeroed ImportLimits has spent nothing.
typedef struct {
    double spent[SPEND_COUNT];
} ImportLimits;

// Call before doing the work. Fails once a limit is passed.
bool import_limits_spend(ImportLimits *limits, Spending what, double amount, Error *error);

bool import_limits_hold(const ImportLimits *limits);

// Documents

// A node may be searched again for each chunk or object, so its size is limited. Tiled's own nodes
// have half as many fields.
enum {
    MOST_FIELDS = 64,
    MOST_WORD_BYTES = 64
};

typedef enum {
    SYNTAX_OTHER,
    SYNTAX_JSON,
    SYNTAX_XML,
    SYNTAX_SCRIPT // Tiled's Lua or JavaScript export
} Syntax;

Syntax document_syntax(Text file);

// NULL on an error. Release it with cJSON_Delete().
cJSON *document_read(Text file, ImportLimits *limits, Error *error);

// The top bits of a gid. The diagonal flip comes first.
#define GID_FLIP_ACROSS 0x80000000u
#define GID_FLIP_DOWN 0x40000000u
#define GID_FLIP_DIAGONAL 0x20000000u
#define GID_TILE 0x0fffffffu

// `node` may be NULL in all of these, and then has no fields.
const cJSON *field(const cJSON *node, const char *name);

// The first item of a list, or NULL.
const cJSON *field_first(const cJSON *node, const char *name);

// Empty if there is none.
const char *field_text(const cJSON *node, const char *name);

// "?" in place of a string that is too long to be a keyword or a number.
const char *as_word(const char *string);

// `class`, which most versions of Tiled call `type`.
const char *field_class(const cJSON *node);

// The path of a tileset's or a tile's picture, or empty.
const char *field_picture(const cJSON *node);

bool field_flag(const cJSON *node, const char *name, bool otherwise);

// These leave `number` as it is if there is no such field.
bool field_number(const cJSON *node, const char *name, double *number, Error *error);
bool field_whole(const cJSON *node, const char *name, double low, double high, int64_t *number,
                 Error *error);

// A custom property, which is the field `name` of `holder`. The holder is NULL if there is none.
typedef struct {
    const cJSON *holder;
    const char *name;
} Property;

Property property_find(const cJSON *node, const char *name);

// Puts "WHAT 'NAME': " before the message, and returns false.
bool error_within(Error *error, const char *what, const char *name);

// The XML half of document_read(). `text` is UTF-8, whatever it declares. NULL on an error.
cJSON *xml_read(Text text, ImportLimits *limits, Error *error);
