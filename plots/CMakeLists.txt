digitlab_glue_library(plots digitlab_common Boost::iostreams)
