// Which voice is Birdie's. Only those on the device will do: the others would send each sentence
// to a speech service.

// Apple lists these with its real voices, and Albert first. Their names are translated, so the
// English name is also looked for in the voice's address.
const JOKES =
  /\b(albert|bad ?news|bahh|bells|boing|bubbles|cellos|deranged|good ?news|hysterical|jester|organ|princess|superstar|trinoids|whisper|wobble|zarvox)\b/i;
const ROBOTS = /\b(eloquence|eddy|flo|fred|grandma|grandpa|junior|kathy|ralph|reed|rocko|sandy|shelley)\b/i;

const tag = (language) => language.toLowerCase().replace("_", "-");
const label = (voice) => `${voice.name} ${voice.voiceURI}`;

export function chooseVoice(voices, languages) {
  const english = [...languages.map(tag).filter((it) => it.startsWith("en-")), "en-us", "en-gb"];
  // Safari marks every voice as the default, so that only breaks a tie.
  function rank(voice) {
    const accent = english.findIndex((wanted) => tag(voice.lang).startsWith(wanted));
    return [ROBOTS.test(label(voice)), accent < 0 ? english.length : accent, !voice.default];
  }
  const better = (a, b) => rank(a).map((mine, at) => mine - rank(b)[at]).find(Boolean) ?? 0;
  const usable = (voice) => voice.localService && /^en\b/.test(tag(voice.lang)) && !JOKES.test(label(voice));
  return voices.filter(usable).sort(better)[0];
}
