// Says whether a level is fair: check_level < FILE
#include <stdio.h>
#include <surefoot/surefoot.h>

int main(void) {
    static char text[1 << 20];
    const size_t size = fread(text, 1, sizeof text, stdin);
    if (!feof(stdin)) {
        (void)fputs("the level is too long for this example\n", stderr);
        return 2;
    }
    sf_problem error;
    sf_verdict verdict;
    sf_course *course = sf_course_read(text, size, &error);
    const bool judged =
        course && sf_course_check(course, NULL, SF_FAIR_WINDOW_MS, &verdict, &error);
    sf_course_destroy(course);
    if (!judged) {
        (void)fprintf(stderr, "line %u: %s\n", error.line, error.message);
        return 2;
    }
    puts(verdict.fairness == SF_FAIR ? "fair" : verdict.message);
    return verdict.fairness != SF_FAIR;
}
