#include "base/files.h"
#include "base/memory.h"
#include "cli/commands.h"

#include "run/guest.h"
#include "ui/config_file.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* The command line is read twice: first to learn whether the config file is wanted, and then again
 * after it, to overrule it. A host's guests must not depend on the account's own file. */
static bool read_options(struct options *options, int argc, char **argv, int *first_word,
                         struct error *error)
{
    *options = options_default();
    if (!options_parse(options, argc, argv, first_word, error))
        return false;
    char *folder = files_xdg_folder("XDG_CONFIG_HOME", ".config");
    bool is_read = true;
    bool serves = *first_word < argc && strcmp(argv[*first_word], "serve") == 0;
    if (folder && !serves && !options->run.host[0] && !options->wants_help &&
        !options->wants_version) {
        char *path = memory_format("%s/config", folder);
        *options = options_default();
        is_read = config_file_load(options, path, error) &&
                  options_parse(options, argc, argv, first_word, error);
        free(path);
    }
    free(folder);
    return is_read;
}

static void learn_from_sshd(struct run_context *context)
{
    const char *ends = getenv("SSH_CONNECTION");
    context->key = guest_read_key(getenv("SSH_USER_AUTH"));
    presence_origin(context->origin, ends ? ends : "");
}

static enum exit_status run(int argc, char **argv)
{
    struct options options;
    struct error error;
    int first_word = 0;
    if (!read_options(&options, argc, argv, &first_word, &error))
        return command_end(&error, EXIT_USAGE);
    if (commands_print_if_asked(&options, stdout))
        return EXIT_OK;
    if (options.run.host[0] && !files_become_owner(options.run.host)) {
        error_set(&error, "%s: cannot act as its owner: %s", options.run.host, strerror(errno));
        return command_end(&error, EXIT_FAILED);
    }
    struct run_context context;
    run_context_open(&context, &options.run);
    if (run_context_is_host(&context))
        learn_from_sshd(&context);
    enum exit_status status =
        commands_run((struct invocation){.options = &options,
                                         .context = &context,
                                         .count = argc - first_word,
                                         .words = argv + first_word,
                                         .all_words = argv,
                                         .out = stdout,
                                         .is_out_a_terminal = isatty(STDOUT_FILENO)});
    run_context_close(&context);
    return status;
}

int main(int argc, char **argv)
{

    signal(SIGXFSZ, SIG_IGN); /* so that a file size limit is an error like a full disk */
    enum exit_status status = run(argc, argv);
    if (fflush(stdout) != 0) {
        struct error error;
        error_set(&error, "standard output: %s", strerror(errno));
        status = command_end(&error, EXIT_FAILED);
    }
    return (int)status;
}
