#pragma once

#include "runtimes/core/language/message.h"

namespace karakuri {

/// One part of a printable page. What it holds is set in the order of its members.
struct Section {
    Message title;
    std::vector<Message> paragraphs;
    std::string svg;          ///< a figure, in SVG Tiny
    std::string preformatted; ///< set in a fixed pitch
    std::vector<Message> columns;
    std::vector<std::vector<Message>> rows;
};

/// A document without a format, which the application sets as text, HTML or PDF.
struct Report {
    Message title;
    std::vector<Section> sections;
};

} // namespace karakuri
