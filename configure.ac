AC_INIT([tumbledown], [1.0.0])
AC_CONFIG_SRCDIR([src/cli/main.c])
AC_CONFIG_AUX_DIR([.aux])
AC_CONFIG_HEADERS([config.h])
AC_REQUIRE_AUX_FILE([tap-driver.sh])
AM_INIT_AUTOMAKE([foreign subdir-objects tar-ustar -Wall])
AM_SILENT_RULES([yes])

AC_USE_SYSTEM_EXTENSIONS
AC_PROG_CC
AC_PROG_AWK
: "${ARFLAGS=cr}"
AM_PROG_AR
AC_SUBST([ARFLAGS])
AC_PROG_RANLIB

PKG_CHECK_MODULES([PLAY], [ncursesw >= 6.1 libpng >= 1.6 zlib lcms2 expat libutf8proc sqlite3 >= 3.35])

# Only `tumbledown serve` needs libssh.
PKG_CHECK_MODULES([SERVING], [libssh >= 0.10], [can_serve=yes],
    [can_serve=no; AC_MSG_WARN([without libssh 0.10, there will be no `tumbledown serve'])])
AM_CONDITIONAL([CAN_SERVE], [test "$can_serve" = yes])

# Playing needs no test library, so their absence is only reported by `make check`.
PKG_CHECK_MODULES([TESTING], [criterion vterm], [can_test=yes], [can_test=no])
AM_CONDITIONAL([CAN_TEST], [test "$can_test" = yes])

AC_CONFIG_FILES([Makefile])
AC_OUTPUT
