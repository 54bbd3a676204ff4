// The questions that the play screen asks before it ends a run or gives up a saved adventure.
#include "app/pages/pages.h"

static PageRequest ask(Page *page, Dialog dialog) {
    const Answer answer = context_ask(page->context, page->menu, &dialog);
    if (answer == ANSWER_NONE)
        return PAGE_STAY;
    return answer == ANSWER_YES ? PAGE_YES : PAGE_NO;
}

static bool is_adventure(const Page *page) {
    return course_spec(page->play->run->course)->mode == MODE_ADVENTURE;
}

static PageRequest ask_to_end_run(Page *page, const char *yes, Prompt shortcut) {
    const Run *run = page->play->run;
    const ShortString text =
        course_spec(run->course)->assists.zen
            ? label_format("It stands at %s m.", label_grouped((uint64_t)run->metres).string)
            : label_format("It stands at a score of %s.", label_grouped(run_score(run)).string);
    return ask(page, (Dialog){.title = "End this run?",
                              .text = text.string,
                              .no = "Keep going",
                              .yes = yes,
                              .yes_shortcut = shortcut_if_any(&shortcut)});
}

static PageRequest ask_to_restart(Page *page) {
    if (!is_adventure(page))
        return ask_to_end_run(page, "Restart", page_shortcut(page, COMMAND_RESTART));
    const char *text = page->play->saved ? "This one is lost for good, with its coins and "
                                           "power-ups, once the new one reaches a plaza."
                                         : "None of this one is saved.";
    return ask(page, (Dialog){.title = "Start the adventure over?",
                              .text = text,
                              .no = "Keep going",
                              .yes = "Start over"});
}

static PageRequest ask_to_leave(Page *page) {
    const bool quits = page->play->question == QUESTION_QUIT;
    const char *yes = quits ? "Quit" : "Back to title";
    if (!is_adventure(page))
        return ask_to_end_run(page, yes, quits ? page_shortcut(page, COMMAND_QUIT) : (Prompt){0});
    const char *text = saves_plaza_save(page->context->saves) == PLAZA_NONE_YET
                           ? "None of it is saved until the first plaza."
                           : "Your progress in this window is not saved.";
    return ask(
        page,
        (Dialog){.title = "Leave the adventure?", .text = text, .no = "Keep going", .yes = yes});
}

static PageRequest ask_to_continue(Page *page) {
    const SavedAdventure *saved = page->play->saved;
    const ShortString text = label_format(
        "It is saved at plaza %u%s. If you start over, it is lost for good once you reach a plaza.",
        saved->progress.at.plaza, score_clause(&saved->spec, saved->progress.score).string);
    return ask(page, (Dialog){.title = "Continue your adventure?",
                              .text = text.string,
                              .no = "Continue",
                              .yes = "Start over"});
}

static PageRequest ask_to_practise(Page *page) {
    const SavedAdventure *saved = page->play->saved;
    const ShortString text =
        saved ? label_format("Once you bend time, nothing more is saved. Afterwards you can go on "
                             "from plaza %u.",
                             saved->progress.at.plaza)
              : label_format("Once you bend time, this run counts no further, and nothing more of "
                             "it is saved.");
    return ask(page, (Dialog){.title = "Practise from here?",
                              .text = text.string,
                              .no = "Keep going",
                              .yes = "Practise"});
}

static PageRequest ask_to_retire(Page *page) {
    const Run *run = page->play->run;
    const ShortString text =
        label_format("The adventure ends here%s.",
                     score_clause(course_spec(run->course), run_score(run)).string);
    return ask(page,
               (Dialog){.title = "Retire?", .text = text.string, .no = "Not yet", .yes = "Retire"});
}

static PageRequest run_question(Page *page) {
    static PageRequest (*const questions[])(Page *) = {
        [QUESTION_RESTART] = ask_to_restart,   [QUESTION_TITLE] = ask_to_leave,
        [QUESTION_QUIT] = ask_to_leave,        [QUESTION_CONTINUE] = ask_to_continue,
        [QUESTION_PRACTICE] = ask_to_practise, [QUESTION_RETIRE] = ask_to_retire};
    return questions[page->play->question](page);
}

const PageDef QUESTION_PAGE = {.run = run_question, .notice_place = NOTICE_AT_TOP};
