# Writes the man page from the program's own help, so that it names every command and option.
# Usage: cmake -D program=FILE -D template=FILE -D output=FILE -D version=V -D release_day=DAY -P ...
cmake_minimum_required(VERSION 3.22)

# read_help([COMMAND]) sets usage, summary and options in roff, and command_names.
function(read_help)
    execute_process(COMMAND "${program}" ${ARGN} --help
        OUTPUT_VARIABLE help COMMAND_ERROR_IS_FATAL ANY)
    string(REPLACE "\\" "\\e" help "${help}")
    string(REPLACE "--" "\\-\\-" help "${help}")
    if(NOT help MATCHES "^Usage: ([^[]+) ([^\n]+)\n\n(.+)\n\nOptions:((\n  [^\n]+)+)(.*)$")
        message(FATAL_ERROR "The man page cannot be made from this help:\n${help}")
    endif()
    set(usage ".B ${CMAKE_MATCH_1}\n${CMAKE_MATCH_2}" PARENT_SCOPE)
    set(summary "${CMAKE_MATCH_3}" PARENT_SCOPE)
    set(option_rows "${CMAKE_MATCH_4}")
    set(command_rows "${CMAKE_MATCH_6}")

    # A row is "--option VALUE  Meaning", where the value may be absent.
    string(REGEX REPLACE "\n  ([^ ]+) ([^ ]*) +" "\n.TP\n.BI \\1 \" \\2\"\n" options "${option_rows}")
    string(STRIP "${options}" options)
    set(options "${options}" PARENT_SCOPE)

    string(REGEX MATCHALL "\n  [^ ]+" names "${command_rows}")
    list(TRANSFORM names STRIP)
    set(command_names "${names}" PARENT_SCOPE)
endfunction()

read_help()
set(window_options "${options}")
set(synopsis "${usage}")
set(commands "")
foreach(name IN LISTS command_names)
    read_help(${name})
    string(APPEND synopsis "\n.br\n${usage}")
    string(APPEND commands ".SS ${name}\n${summary}\n${options}\n")
endforeach()
string(STRIP "${commands}" commands)
set(options "${window_options}")

file(READ "${template}" page)
string(CONFIGURE "${page}" page @ONLY)
file(WRITE "${output}" "${page}")
