// The desktop program's entry point, which picks a subcommand and runs it.
#include <errno.h>
#include <string.h>

#include "engine/platform/process.h"
#include "main/cli/cli.h"

#define COURSE "(--seed TEXT | --level FILE)"

static const struct {
    const char *name, *arguments, *purpose;
    ExitStatus (*run)(const Options *options);
} COMMANDS[SUBCOMMAND_COUNT] = {
    [SUBCOMMAND_PLAY] = {"play", "[--seed TEXT | --level FILE | --replay FILE]", "play in a window",
                         command_play},
    [SUBCOMMAND_EDIT] = {"edit", "[FILE]", "make or change a level in a window", command_edit},
    [SUBCOMMAND_LINK] = {"link", "FILE", "print a level as a code, to send to a friend",
                         command_link},
    [SUBCOMMAND_SIM] = {"sim", COURSE, "run without a window, and print the result as JSON",
                        command_sim},
    [SUBCOMMAND_GEN] = {"gen", COURSE,
                        "write a course as JSON, a level file, a picture or a Tiled map",
                        command_gen},
    [SUBCOMMAND_CHECK] = {"check", "(--seed TEXT | --seeds A..B | --level FILE)",
                          "prove that a course is fair, or say where it is not", command_check},
    [SUBCOMMAND_VERIFY] = {"verify", "REPLAY", "play a replay again and confirm its score",
                           command_verify},
    [SUBCOMMAND_SHOT] = {"shot", COURSE " -o FILE.png", "draw one frame of the game", command_shot},
    [SUBCOMMAND_TUNING] = {"tuning", "", "list every tuning value, as a file that --tuning reads",
                           command_tuning},
    [SUBCOMMAND_FEEL] = {"feel", "",
                         "measure a tuning: its jumps, fair gaps and what each assist is worth",
                         command_feel},
    [SUBCOMMAND_BENCH] = {"bench", "", "measure the controller, the generator and a frame",
                          command_bench},
};

static void print_usage(FILE *out) {
    (void)fputs("Surefoot, an endless runner. With no command it starts the game.\n\nusage: "
                "surefoot [COMMAND] [OPTION]...\n\n",
                out);
    for (Subcommand command = 0; command < SUBCOMMAND_COUNT; command++)
        (void)fprintf(out, "  %-8s %s\n", COMMANDS[command].name, COMMANDS[command].purpose);
    (void)fputs("\n`surefoot COMMAND --help` lists a command's options.\n", out);
}

static ExitStatus run_command(Subcommand command, int argc, char **argv) {
    Options options;
    ExitStatus status = options_parse(&options, command, argc, argv);
    if (status == EXIT_DONE && options.help) {
        printf("surefoot %s: %s\n\nusage: surefoot %s %s%s[OPTION]...\n\n", argv[0],
               COMMANDS[command].purpose, argv[0], COMMANDS[command].arguments,
               COMMANDS[command].arguments[0] ? " " : "");
        options_print_help(command, stdout);
    } else if (status == EXIT_DONE) {
        status = COMMANDS[command].run(&options);
    }
    options_free(&options);
    return status;
}

static ExitStatus dispatch(int argc, char **argv) {
    if (argc == 3 && !strcmp(argv[1], "help")) {
        argv[1] = argv[2];
        argv[2] = "--help";
    }
    const char *first = argc > 1 ? argv[1] : "-";
    if (!strcmp(first, "--help") || !strcmp(first, "-h") || !strcmp(first, "help")) {
        print_usage(stdout);
        return EXIT_DONE;
    }
    if (!strcmp(first, "--version")) {
        puts("surefoot " SUREFOOT_VERSION);
        return EXIT_DONE;
    }
    if (first[0] == '-') {
        argv[0] = "play";
        return run_command(SUBCOMMAND_PLAY, argc, argv);
    }
    for (Subcommand command = 0; command < SUBCOMMAND_COUNT; command++)
        if (!strcmp(first, COMMANDS[command].name))
            return run_command(command, argc - 1, argv + 1);
    (void)fprintf(stderr, "surefoot: unknown command '%s'\n\n", text_quote(text_of(first)).string);
    print_usage(stderr);
    return EXIT_BAD_INPUT;
}

int main(int argc, char **argv) {
    process_begin();
    const ExitStatus status = dispatch(argc, argv);
    (void)fflush(stderr); // a Windows console has both buffered
    if (fflush(stdout) == 0 && !ferror(stdout))
        return (int)status;
    if (!process_reader_has_left())
        (void)fprintf(stderr, "surefoot: cannot write to standard output: %s\n", strerror(errno));
    return EXIT_NO;
}
