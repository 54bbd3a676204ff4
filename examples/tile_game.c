// A host's own SDL tile game, moved by the controller. Reach the right by arrows, Space and Shift.
#include <SDL.h>
#include <math.h>
#include <stdio.h>
#include <surefoot/surefoot.h>

#define COLUMNS 32
#define ROWS 8
#define SKY 14    // rows in the window
#define PIXELS 32 // to a tile, which is a metre

static const char MAP[ROWS][COLUMNS + 1] = {
    "#                               ", //
    "#                 ====          ", //
    "#                               ", //
    "#                               ", //
    "#         /###            ###   ", //
    "#        /####            ###   ", //
    "#       /#####^^^     ^^^^###   ", //
    "################################", //
};
static const char CELLS[] = "#/\\=^"; // in the order of sf_shape

// All that the controller needs to know of the world. y is up, and row 0 is at the top.
static void trace(void *user, sf_trace *asked) {
    (void)user;
    asked->hurt = asked->box.min.y < -2; // it has fallen off the map
    for (int x = (int)fmax(asked->reach.min.x, 0); x < fmin(asked->reach.max.x, COLUMNS); x++) {
        for (int y = (int)fmax(asked->reach.min.y, 0); y < fmin(asked->reach.max.y, ROWS); y++) {
            const char *cell = SDL_strchr(CELLS, MAP[ROWS - 1 - y][x]);
            if (cell)
                sf_trace_shape(asked, (sf_shape)(cell - CELLS),
                               (sf_box){{x, y, -1}, {x + 1, y + 1, 1}});
        }
    }
}

static void fill(SDL_Renderer *screen, double x, double top, double width, double height) {
    SDL_RenderFillRect(screen, &(SDL_Rect){(int)(x * PIXELS), (int)((SKY - top) * PIXELS),
                                           (int)ceil(width * PIXELS), (int)ceil(height * PIXELS)});
}

static void draw(SDL_Renderer *screen, sf_box body) {
    SDL_SetRenderDrawColor(screen, 200, 228, 240, 255);
    SDL_RenderClear(screen);
    for (int row = 0; row < ROWS; row++) {
        for (int pixel = 0; pixel < COLUMNS * PIXELS; pixel++) {
            const char cell = MAP[row][pixel / PIXELS];
            const double across = pixel % PIXELS / (double)PIXELS;
            const double top = cell == '/' ? across : cell == '^' ? 1 - fabs(2 * across - 1) : 1;
            SDL_SetRenderDrawColor(screen, cell == '^' ? 190 : 70, 80, 70, 255);
            if (cell != ' ')
                fill(screen, pixel / (double)PIXELS, ROWS - row - 1 + top, 0.01,
                     cell == '=' ? 0.2 : top);
        }
    }
    SDL_SetRenderDrawColor(screen, 235, 120, 40, 255);
    fill(screen, body.min.x, body.max.y, body.max.x - body.min.x, body.max.y - body.min.y);
    SDL_RenderPresent(screen);
}

int main(void) {
    SDL_Window *window;
    SDL_Renderer *screen;
    if (SDL_CreateWindowAndRenderer(COLUMNS * PIXELS, SKY * PIXELS, 0, &window, &screen))
        return fprintf(stderr, "%s\n", SDL_GetError()), 1;
    SDL_SetWindowTitle(window, "Tile game");
    const sf_vec3 start = {3, 1, 0};
    sf_tuning *tuning = sf_tuning_create();
    sf_tuning_set(tuning, "auto_run", 0, NULL);
    sf_controller *fox = sf_controller_create(tuning, SF_VIEW_SIDE, start, trace, NULL, NULL);
    const Uint8 *keys = SDL_GetKeyboardState(NULL);
    const Uint64 began = SDL_GetTicks64();
    sf_input input = {0};
    for (Uint64 tick = 0; sf_controller_runner(fox).position.x < COLUMNS; SDL_Delay(4)) {
        for (SDL_Event event; SDL_PollEvent(&event);) {
            if (event.type == SDL_QUIT)
                return 0;
            const SDL_Keycode key =
                event.type == SDL_KEYDOWN && !event.key.repeat ? event.key.keysym.sym : 0;
            input.pressed |= key == SDLK_SPACE ? SF_JUMP : key == SDLK_LSHIFT ? SF_DASH : 0u;
        }
        input.held = keys[SDL_SCANCODE_SPACE] ? SF_JUMP : 0;
        input.move = keys[SDL_SCANCODE_RIGHT] - keys[SDL_SCANCODE_LEFT];
        for (; tick * 1000 < (SDL_GetTicks64() - began) * SF_TICKS_PER_SECOND; tick++) {
            if (sf_controller_step(fox, &input) & SF_EVENT_DEATH)
                sf_controller_place(fox, start, NULL);
            input.pressed = 0; // a press counts once, and waits for the next step
        }
        draw(screen, sf_controller_runner(fox).body);
    }
    puts("made it");
    sf_controller_destroy(fox);
    sf_tuning_destroy(tuning);
    SDL_Quit();
    return 0;
}
