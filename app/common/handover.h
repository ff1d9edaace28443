#pragma once

#if defined(__has_feature)
#if __has_feature(thread_sanitizer)
#define KARAKURI_THREAD_SANITIZER
#include <sanitizer/tsan_interface.h>
extern "C" void AnnotateIgnoreWritesBegin(const char *file, int line);
extern "C" void AnnotateIgnoreWritesEnd(const char *file, int line);
#endif
#endif

namespace karakuri {

/// ThreadSanitizer cannot see the locks inside Qt. A Handover lives while Qt is given a function
/// for another thread, and that function begins with accept(). Other builds compile it away.
class Handover {
public:
#ifdef KARAKURI_THREAD_SANITIZER
    explicit Handover(void *token)
    {
        __tsan_release(token);
        AnnotateIgnoreWritesBegin(__FILE__, __LINE__);
    }
    ~Handover()
    {
        AnnotateIgnoreWritesEnd(__FILE__, __LINE__);
    }
    static void accept(void *token)
    {
        __tsan_acquire(token);
    }
#else
    explicit Handover(void * /*token*/) {}
    static void accept(void * /*token*/) {}
#endif
};

} // namespace karakuri
