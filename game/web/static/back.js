// An owner's page need not be in the player's language. The link that led here names that, for Play to return to.
const play = document.querySelector("header .play");
const language = location.hash.replace("#from-", "");
if (play.dataset.languages.split(" ").includes(language)) {
  for (const link of document.querySelectorAll('[data-ours] a[href^="../"]:not(.play, [href*="#"])')) link.hash = location.hash;
  play.href += `${language}/`;
}
