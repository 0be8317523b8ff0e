"""The fighting game in which Noblega et al. (2019) balance an opponent."""
