// Generates a side-view course and prints it: print_course SEED
#include <stdio.h>
#include <surefoot/surefoot.h>

int main(int argc, char **argv) {
    sf_problem error;
    sf_course *course =
        sf_course_generate(argc > 1 ? argv[1] : "acorn", SF_VIEW_SIDE, 100, NULL, &error);
    if (!course) {
        (void)fprintf(stderr, "%s\n", error.message);
        return 2;
    }
    sf_piece piece;
    for (size_t i = 0; sf_course_piece(course, i, &piece); i++)
        printf("// %3.0f to %3.0f m: %s, %zu coins\n", piece.from, piece.to, piece.kind,
               piece.coin_count);
    (void)fputs(sf_course_text(course), stdout);
    sf_course_destroy(course);
    return 0;
}
