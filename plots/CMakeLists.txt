digitlab_library(plots LINK digitlab_common Boost::filesystem Boost::iostreams)
