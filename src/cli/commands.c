#include "cli/commands.h"

#include "io/file.h"

ExitStatus report(ExitStatus status, const char *path, const Error *error) {
    if (path && error->line)
        (void)fprintf(stderr, "surefoot: %s:%u: %s\n", path, error->line, error->message);
    else if (path)
        (void)fprintf(stderr, "surefoot: %s: %s\n", path, error->message);
    else
        (void)fprintf(stderr, "surefoot: %s\n", error->message);
    return status;
}

ExitStatus deliver(const char *path, const Buffer *contents) {
    Error error;
    if (path)
        return file_write(path, contents->data, contents->size, &error)
                   ? EXIT_DONE
                   : report(EXIT_NO, path, &error);
    (void)fwrite(contents->data, 1, contents->size, stdout); // main() reports a failure
    return EXIT_DONE;
}
