// What the pages add to Material.
import "./page/answers.js";
import "./page/copying.js";
import "./page/loading.js";
import "./page/place.js";
import "./page/search_box.js";
