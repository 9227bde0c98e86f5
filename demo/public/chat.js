// The demo's support chat: set answers, and nothing leaves the page. The shell starts it at login and stops it at logout.
const { lang, textContent } = document.querySelector('#chat-words');
const words = JSON.parse(textContent);

const MARKUP = `<details>
  <summary>${words.title}</summary>
  <div class="chat-log" role="log" aria-label="${words.messages}" tabindex="0"></div>
  <form class="field-row">
    <input name="message" aria-label="${words.yours}" autocomplete="off" />
    <button class="button">${words.send}</button>
  </form>
</details>`;

let chat;

function post(className, textContent) {
  const log = chat.querySelector('.chat-log');
  log.append(Object.assign(document.createElement('p'), { className, textContent }));
  log.scrollTop = log.scrollHeight;
}

function answer(event) {
  event.preventDefault();
  const message = event.target.elements.message.value.trim();
  event.target.reset();
  if (!message) return;
  post('mine', message);
  const topic = ['bid', 'sell', 'ship'].find((name) => new RegExp(words[`${name}Topic`], 'i').test(message));
  post('theirs', words[topic ?? 'other']);
}

function stop() {
  chat?.remove();
}

function start(user) {
  stop();
  chat = Object.assign(document.createElement('aside'), { className: 'chat', lang, innerHTML: MARKUP });
  chat.setAttribute('aria-label', words.name);
  chat.addEventListener('submit', answer);
  document.body.append(chat);
  post(
    'theirs',
    words.greeting.replace('{name}', () => user.firstName),
  );
}

(window.bhQueue ??= []).push((shell) => shell.setChatProvider({ start, stop }));
