#include "core/replay/recorder.h"

#include "core/base/hash.h"
#include "core/base/memory.h"
#include "core/replay/replay_internal.h"

// A chunk goes out once it is this large. The buffers start with room for more, so no tick
// allocates.
enum {
    CHUNK_BYTES = 4096,
    RESERVED_BYTES = 16 * CHUNK_BYTES
};

// A replay is ended this far short of a limit, which is more than any one step can add.
enum {
    SPARE_BYTES = 1 << 17,
    SPARE_THINGS = 10000,
    SPARE_METRES = 100000
};

struct Recorder {
    const Run *run;
    RecorderSink sink;
    void *context;
    bool failed;
    uint64_t checksum; // of everything so far, so that chunks cannot be dropped or swapped either
    Buffer chunk, pieces, records;
    double course_to;     // how far the pieces that are written go
    uint32_t board_plaza; // of the last quests that are written
    ReplayTick last;
    Input kept;
    // What counts towards the limits of replay_read().
    size_t bytes, record_count, things;
    double span;
    bool is_full;
    Error shortfall; // names the limit, once `is_full`
};

static void send(Recorder *recorder, ReplayChunkKind kind, Buffer *payload) {
    Buffer *chunk = &recorder->chunk;
    bytes_put_fixed(chunk, kind, 1);
    bytes_put(chunk, payload->size);
    buffer_add(chunk, payload->data, payload->size);
    recorder->checksum = hash_bytes(recorder->checksum, chunk->data, chunk->size);
    bytes_put_fixed(chunk, recorder->checksum, sizeof recorder->checksum);
    recorder->bytes += chunk->size;
    recorder->failed =
        recorder->failed || !recorder->sink(recorder->context, chunk->data, chunk->size);
    chunk->size = payload->size = 0;
}

// A level is written whole, and a seeded course as far as could have been seen.
static void write_pieces(Recorder *recorder) {
    const Course *course = recorder->run->course;
    const double horizon = course_spec(course)->level
                               ? INFINITY
                               : recorder->run->runner.position.x + COURSE_AHEAD_METRES;
    if (recorder->course_to >= horizon)
        return;
    const Pieces pieces = course_pieces(course, recorder->course_to, horizon);
    for (const Piece *piece = pieces.at; piece < pieces.at + pieces.count; piece++) {
        if (piece->to <= recorder->course_to)
            continue;
        codec_put_piece(&recorder->pieces, piece);
        recorder->course_to = piece->to;
        recorder->things += (size_t)piece->part_count + piece->coin_count;
        recorder->span += level_span_of(piece);
        if (recorder->pieces.size >= CHUNK_BYTES)
            send(recorder, CHUNK_PIECES, &recorder->pieces);
    }
}

// Each plaza's board is written once, when its road has been chosen.
static void write_quest_board(Recorder *recorder) {
    const PlazaCheckpoint at = recorder->run->adventure.progress.at;
    if (!at.road || at.plaza == recorder->board_plaza)
        return;
    recorder->board_plaza = at.plaza;
    if (recorder->pieces.size)
        send(recorder, CHUNK_PIECES, &recorder->pieces);
    const QuestBoard board = run_quest_board(recorder->run);
    codec_put_board(&recorder->pieces, &board);
    send(recorder, CHUNK_QUESTS, &recorder->pieces);
}

Recorder *recorder_create(const Run *run, RecorderSink sink, void *context) {
    Recorder *recorder = memory_zeroed(1, sizeof *recorder);
    *recorder = (Recorder){.run = run,
                           .sink = sink,
                           .context = context,
                           .checksum = HASH_START,
                           .course_to = -INFINITY,
                           .last.sample.coins = run->coins};
    Buffer *const buffers[] = {&recorder->chunk, &recorder->pieces, &recorder->records};
    for (size_t i = 0; i < COUNT_OF(buffers); i++)
        buffers[i]->data = memory_reserve(NULL, &buffers[i]->capacity, RESERVED_BYTES, 1);
    buffer_print(&recorder->chunk, REPLAY_MAGIC "%c", REPLAY_FORMAT);
    codec_put_header(&recorder->records, run);
    send(recorder, CHUNK_HEADER, &recorder->records);
    write_pieces(recorder);
    write_quest_board(recorder);
    return recorder;
}

static void write_record(Recorder *recorder, Input input) {
    const Run *run = recorder->run;
    ReplayTick record = {
        .tick = run->tick,
        .has_input = !input_equals(input, recorder->kept),
        .has_sample = run->events || run->tick % SAMPLE_TICKS == 0,
        .has_checkpoint = run->tick % CHECKPOINT_TICKS == 0,
        .input = input,
        .checkpoint = (uint32_t)run_hash(run),
    };
    recorder->kept = input_kept(input);
    if (!record.has_input && !record.has_sample)
        return;
    record.sample = record.has_sample ? replay_sample(run) : recorder->last.sample;
    codec_put_record(&recorder->records, &record, &recorder->last);
    recorder->last = record;
    recorder->record_count++;
    if (recorder->records.size >= CHUNK_BYTES)
        send(recorder, CHUNK_TICKS, &recorder->records);
}

static void write_ending(Recorder *recorder) {
    if (recorder->pieces.size)
        send(recorder, CHUNK_PIECES, &recorder->pieces);
    if (recorder->records.size)
        send(recorder, CHUNK_TICKS, &recorder->records);
    const RunSummary outcome = run_summary(recorder->run);
    codec_put_summary(&recorder->records, &outcome);
    send(recorder, CHUNK_OUTCOME, &recorder->records);
}

static bool stop_at(Recorder *recorder, int limit, const char *unit) {
    return error_set(&recorder->shortfall, 0,
                     "the replay ends early, at tick %u, where it reached the limit of %d %s",
                     recorder->run->tick, limit, unit);
}

// A level is within its own limits, and is written whole.
static bool has_room(Recorder *recorder) {
    const bool grows = !course_spec(recorder->run->course)->level;
    if (recorder->record_count == REPLAY_MAX_RECORDS)
        return stop_at(recorder, REPLAY_MAX_RECORDS, "moments");
    if (recorder->bytes > REPLAY_MAX_BYTES - SPARE_BYTES)
        return stop_at(recorder, REPLAY_MAX_BYTES >> 20, "MiB");
    if (grows && recorder->things > LEVEL_MAX_THINGS - SPARE_THINGS)
        return stop_at(recorder, LEVEL_MAX_THINGS, "solids, hazards and coins");
    if (grows && recorder->span > LEVEL_MAX_SPAN - SPARE_METRES)
        return stop_at(recorder, LEVEL_MAX_SPAN, "m of solids");
    return true;
}

void recorder_step(Recorder *recorder, Input input) {
    if (recorder->is_full)
        return;
    write_pieces(recorder);
    write_quest_board(recorder);
    write_record(recorder, input);
    recorder->is_full = !has_room(recorder);
    if (recorder->is_full)
        write_ending(recorder);
}

bool recorder_is_whole(const Recorder *recorder, Error *error) {
    if (recorder->is_full)
        *error = recorder->shortfall;
    return !recorder->is_full;
}

bool recorder_finish(Recorder *recorder) {
    if (!recorder->is_full)
        write_ending(recorder);
    const bool ok = !recorder->failed && !recorder->is_full;
    buffer_free(&recorder->chunk);
    buffer_free(&recorder->pieces);
    buffer_free(&recorder->records);
    free(recorder);
    return ok;
}

bool recorder_add_to_buffer(void *buffer, const void *bytes, size_t size) {
    buffer_add(buffer, bytes, size);
    return true;
}

bool recorder_end_copy(const Recorder *recorder, Buffer *ending) {
    Recorder *copy = memory_zeroed(1, sizeof *copy);
    *copy = *recorder;
    copy->sink = recorder_add_to_buffer;
    copy->context = ending;
    copy->chunk = copy->pieces = copy->records = (Buffer){0};
    buffer_add(&copy->pieces, recorder->pieces.data, recorder->pieces.size);
    buffer_add(&copy->records, recorder->records.data, recorder->records.size);
    return recorder_finish(copy);
}
