// The least that an SDL and OpenGL game can be, to measure launch time and memory against: a
// 1280x720 window with depth and stencil, and one triangle.
#include <SDL.h>
#include <epoxy/gl.h>

static void attach(GLuint program, GLenum kind, const char *source) {
    const GLuint shader = glCreateShader(kind);
    glShaderSource(shader, 1, &source, NULL);
    glCompileShader(shader);
    glAttachShader(program, shader);
}

int main(void) {
    SDL_Init(SDL_INIT_VIDEO);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 24);
    SDL_GL_SetAttribute(SDL_GL_STENCIL_SIZE, 8);
    SDL_Window *window = SDL_CreateWindow("bare", 0, 0, 1280, 720, SDL_WINDOW_OPENGL);
    if (!window || !SDL_GL_CreateContext(window)) {
        SDL_Log("no window: %s", SDL_GetError());
        return 1;
    }
    const GLuint program = glCreateProgram();
    attach(program, GL_VERTEX_SHADER,
           "#version 330\nvoid main() {"
           " gl_Position = vec4(gl_VertexID & 1, gl_VertexID >> 1, 0, 1); }");
    attach(program, GL_FRAGMENT_SHADER,
           "#version 330\nout vec4 pixel; void main() { pixel = vec4(1); }");
    glLinkProgram(program);
    glUseProgram(program);
    GLuint array = 0;
    glGenVertexArrays(1, &array);
    glBindVertexArray(array);
    glEnable(GL_DEPTH_TEST);
    while (!SDL_QuitRequested()) {
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
        glDrawArrays(GL_TRIANGLES, 0, 3);
        SDL_GL_SwapWindow(window);
    }
    return 0;
}
