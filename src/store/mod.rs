//! What is kept between visits, and in what format.
