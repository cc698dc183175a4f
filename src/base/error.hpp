#pragma once

#include <tussock/tussock.h>

#include <cstdio>

namespace tussock::core {

/// Thrown inside the core and caught at the C boundary. It needs no memory of its own.
struct Failure {
    tussock_result code = TUSSOCK_OK;
    tussock_message message{};
};

template <class... Values>
[[noreturn]] void fail(tussock_result code, const char* format, Values... values) {
    Failure failure{code};
    if constexpr (sizeof...(values) == 0) {
        std::snprintf(failure.message.text, sizeof failure.message.text, "%s", format);
    } else {
        std::snprintf(failure.message.text, sizeof failure.message.text, format, values...);
    }
    throw Failure(failure);
}

template <class... Values>
void require(bool holds, const char* format, Values... values) {
    if (!holds) fail(TUSSOCK_ERROR_INVALID_ARGUMENT, format, values...);
}

}  // namespace tussock::core
