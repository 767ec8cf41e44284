// Lets the program beside this file, which answers as testlib does, answer as a Kattis package must.
#include <sys/wait.h>
#include <unistd.h>

// Runs before the program, which goes on in a child process.
__attribute__((constructor)) static void adapt(int count, char **arguments) {
    static char standard_input[] = "/dev/stdin";
    // A checker wants the input, the output and the answer. Kattis names the input and the answer, and pipes the output.
    if (count == 4) {
        arguments[3] = arguments[2];
        arguments[2] = standard_input;
    }
    int status = 0;
    pid_t child = fork();
    if (child == 0) return;
    if (child < 0 || waitpid(child, &status, 0) < 0 || !WIFEXITED(status)) _exit(1);
    int code = WEXITSTATUS(status);
    _exit(code == 0 ? 42 : code <= 2 ? 43 : 1);
}
