import { html, raw } from 'hono/html';
import { builtConfig } from '../config/index.js';
import { picture } from '../parts/cards.js';
import { BUILT_PATH, type Inlined } from '../site/files.js';
import type { Html } from '../site/visit.js';
import { adoptionSteps, type Place, type Step } from './adopt-steps.js';

function lesson(steps: Step[], step: Step, number: number): Html {
  const snippet = Object.values(step.adds).join('\n');
  const next = steps[number + 1];
  return html`<div class="lesson">
    <h2>Step ${number}: ${step.title}</h2>
    <p>${step.text}</p>
    ${snippet && html`<pre><code>${snippet}</code></pre>`}
    <p>
      <b
        >${next ? html`<a href="?step=${number + 1}">Next: ${next.title} &gt;&gt;</a>` : html`<a href="/">Back to the demo site &gt;&gt;</a>`}</b
      >
    </p>
  </div>`;
}

const news = (estimate: Html | string): Html =>
  html`<h2>Pot of the Month <span class="new">NEW!</span></h2>
    ${picture('vase/2', 'eager', 'A green bottle vase carved with lotus flowers')}
    <p>
      Our Treasurer has spotted this <b>celadon bottle vase</b> in the next Bramwell Hale sale. A coach will
      leave the Corn Exchange at 7.15 <i>sharp</i>. Please bring your own sandwiches.
    </p>
    <p><b>Estimate:</b> ${estimate}</p>
    <hr />
    <h2>Notices</h2>
    <ul>
      <li>The slide evening, “Lids I Have Known”, is postponed.</li>
      <li>Will whoever borrowed the ultraviolet lamp kindly return it.</li>
      <li>We are assured that the membership list is Year 2000 compliant.</li>
    </ul>`;

/** Somebody else's page from 1999, with the tags of every step up to `?step=`. Its config is inside the script. */
export function adopt(url: URL, { reserveCss, reserveScript }: Inlined): Html {
  const site = builtConfig(url).brands?.main?.baseUrl;
  const steps = adoptionSteps(`${site}${BUILT_PATH}/bh-shell.js`);
  const step = steps[Number(url.searchParams.get('step'))] ?? steps[0];
  const number = steps.indexOf(step);
  const added = (place: Place): string =>
    steps
      .slice(0, number + 1)
      .map(({ adds }) => adds[place] ?? '')
      .join('');
  return html`<!DOCTYPE html PUBLIC "-//W3C//DTD HTML 4.01 Transitional//EN">
    <html lang="en">
      <head>
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>Little Wendlow Ceramics Circle: step ${number}</title>
        <link rel="stylesheet" href="/static/adopt.css" />
        ${raw(added('head'))}
        ${number > 0 && raw(`<style>${reserveCss}</style><script>${reserveScript}</script>`)}
      </head>
      <body bgcolor="#ffffe0" link="#0000cc" vlink="#551a8b">
        ${raw(added('top'))}
        <div role="main" class="sheet">
          <center>
            <h1><font color="#800000">Little Wendlow Ceramics Circle</font></h1>
            <p><i>~ Welcome to our Home Page on the World Wide Web! ~</i></p>
          </center>
          <table role="presentation" width="100%" border="3" cellpadding="10" cellspacing="2">
            <tr valign="top">
              <td width="150" bgcolor="#d8d8d8">
                <b>Adopt the shell</b>
                <ol start="0">
                  ${steps.map(({ title }, index) => html`<li>${index === number ? html`<b aria-current="step">${title}</b>` : html`<a href="?step=${index}">${title}</a>`}</li>`)}
                </ol>
              </td>
              <td bgcolor="#ffffff">
                ${lesson(steps, step, number)}
                ${news(added('price') ? raw(added('price')) : '£3,000 – £5,000')}
              </td>
            </tr>
          </table>
          <center>
            <p>You are visitor number <tt class="counter">004173</tt></p>
            <p><font size="2">Last updated 14th March 1999. Best viewed at 800 × 600.</font></p>
          </center>
        </div>
        ${raw(added('bottom'))}
      </body>
    </html>`;
}
